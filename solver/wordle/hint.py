"""A hint: a function of the rules, the turns, the refusals and the dictionary's version."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from solver.db.finding import spellings_of
from solver.db.word_arrays import LikelyWord
from solver.messages import Message
from solver.messages.games import Say
from solver.progress import Progress
from solver.wordle.arrays.outlook import likely_count, with_outlook
from solver.wordle.diagnosis import check_open_boards, doubtful_wins
from solver.wordle.doubt import Evidence, as_doubt, warnings, weigh_boards
from solver.wordle.own_openers import own_opener
from solver.wordle.results import ALL_BUT_SURE, BoardState, Hint, ScoredWord, Suggestion
from solver.wordle.situation import Candidates, Situation, past_answers
from solver.wordle.strategies.registry import BEST, Strategy


def hint(
    situation: Situation,
    displays: Mapping[str, str],
    typos: list[Message],
    strategy: Strategy,
    count: int,
    progress: Progress,
    openers: Sequence[str],
) -> Hint:
    """`displays` has the real spelling of each guess that the dictionary knows."""
    state = situation.state
    suggested, on_opener, evidence = suggestions(situation, strategy, count, progress, openers)
    is_own = bool(on_opener and "cost" in on_opener.fields)
    opened = map(_open_board, situation.candidates, (each.trust for each in evidence))
    boards = [
        _solved_board(situation, word, displays.get(word, word)) if word else next(opened)
        for word in state.solutions
    ]
    doubted = [each for each in evidence if each.is_in_doubt]
    notes = [
        Say.guess_not_listed(guess=turn.guess, dictionary=state.rules.dictionary)
        for turn in state.turns
        if turn.guess not in displays
    ]
    notes += doubtful_wins(state)
    used = past_answers(situation.store, situation.playable)
    leading = [board.likely[0] for board in boards if not (board.solved or state.is_opening)]
    # A board may be in doubt only because its secret has been an answer before.
    leading += [each for doubt in doubted for each in boards[doubt.board].likely]
    notes += [
        Say.past_answer_leads(word=display, game=state.rules.game)
        for display in dict.fromkeys(each.display for each in leading if each.word in used)
    ]
    if any(board.widened for board in boards):
        notes.append(Say.widened())
    if on_opener:
        notes.append(on_opener)
    if tree_guess(situation, strategy) and not is_own:
        notes.append(Say.following_tree())
    if state.left < len(state.open_boards):
        notes.append(Say.cannot_win())
    notes += warnings(state, evidence)
    advice = Hint(
        suggested, boards, max(state.left, 0), notes, typos=typos, doubt=as_doubt(doubted)
    )
    is_explained = not suggested or state.is_opening or is_own or doubted
    return advice if is_explained else replace(advice, why=_why(advice))


def suggestions(
    situation: Situation, strategy: Strategy, count: int, progress: Progress, openers: Sequence[str]
) -> tuple[list[Suggestion], Message | None, list[Evidence]]:
    """The player's next opener comes first, if it is due. The message is about that opener."""
    if situation.state.solved:
        return [], None, []
    check_open_boards(situation)
    on_tree = tree_guess(situation, strategy)
    scored = [on_tree] if on_tree else strategy.suggest(situation, count, progress)
    own, note = own_opener(situation, openers, strategy, progress)
    if own:
        same = [each for each in scored if each.word == own.word]
        scored = [*(same or [own]), *(each for each in scored if each not in same)][:count]
    boards, evidence = [each.words for each in situation.candidates], weigh_boards(situation)
    return with_outlook(scored, boards, [each.trust for each in evidence]), note, evidence


def tree_guess(situation: Situation, strategy: Strategy) -> ScoredWord | None:
    """What a saved tree plays here. Only `best` follows one."""
    node = situation.tree_node
    if not node or strategy is not BEST:
        return None
    words = situation.candidates[0].words.joined(situation.probes)
    (row,) = words.rows_of(words.alike([node.guess]))
    display = words.displays[row] if row >= 0 else node.guess
    return ScoredWord(node.guess, display, round(situation.state.left - node.average, 6))


def _why(advice: Hint) -> Message | None:
    first = advice.suggestions[0]
    sure = {
        number: board.likely[0]
        for number, board in enumerate(advice.boards, 1)
        if board.candidates == 1 and not board.solved
    }
    if sure and all(first.word != secret.word for secret in sure.values()):
        text = Say.sure_word_can_wait if first.chance else Say.probe_before_sure_word
        return text(board=min(sure), secret=sure[min(sure)].display, word=first.display)
    if not first.chance:
        return Say.probe_first(word=first.display)
    return None if all(each.chance for each in advice.worth_showing) else Say.probe_listed()


def _open_board(board: Candidates, trust: float) -> BoardState:
    words = board.words
    likely = words.likeliest()
    likely = likely[:1] if likely[0].probability > ALL_BUT_SURE else likely
    likely = [replace(each, probability=round(each.probability * trust, 9)) for each in likely]
    return BoardState(False, len(words), likely, board.widened, likely_count(words))


def _solved_board(situation: Situation, word: str, display: str) -> BoardState:
    spellings = spellings_of(situation.store, situation.state.rules.dictionary, word) or [display]
    return BoardState(True, 1, [LikelyWord(word, display, 1.0)], False, spellings=spellings)
