-- Reading what is typed as the command line does: turns such as 'TORÇA:YBBBG', words and letters.
-- Many games are read at once. A mistake becomes its own game's `problem`, and raises no error.

-- What a caller gives is a list of items, each of a kind: turn; green, yellow, contains or exclude;
-- avoided (letters not to be guessed); or else a whole word.
CREATE MACRO solver_core.items(kind__, texts__) AS [{kind: kind__, typed: text__} FOR text__ IN coalesce(texts__::VARCHAR[], [])];

CREATE MACRO solver_core.as_list(name__, value__) AS coalesce(try_cast(value__ AS VARCHAR[]), CASE WHEN value__ IS NULL THEN [] ELSE error(format(
    '{} takes a list, such as [''certo''], not ''{}''. For the words of a table, give (SELECT list(word) FROM mine).', name__, value__::VARCHAR
)) END);

-- Turns are a list, or a text with spaces between them, as in a cell of a CSV file.
CREATE MACRO solver_core.turn_items(turns__) AS
    solver_core.items('turn', coalesce(try_cast(turns__ AS VARCHAR[]), regexp_extract_all(turns__::VARCHAR, '[^\s;]+')));

-- `facts__` has the texts of green, yellow, contains and exclude, in that order.
CREATE MACRO solver_core.letter_items(facts__) AS flatten([
    solver_core.items(['green', 'yellow', 'contains', 'exclude'][at__], regexp_extract_all(fact__, '[^][,\s]+'))
    FOR fact__, at__ IN facts__
]);

-- A row for each item of `asked__` (state, items), with its `word`, and its `marks` or `position`.
CREATE MACRO solver_core.parsed_items(rules__, asked__) AS TABLE
SELECT state, number, kind, typed, word, marks, position, CASE
    WHEN kind = 'turn' AND coalesce(marks, '') = ''
        THEN format('''{}'' is no turn. Write GUESS:MARKS, such as carro:GBYBG.', coalesce(typed, 'NULL'))
    WHEN typed IS NULL THEN format('A {} is NULL. Leave it out of the list.', CASE WHEN kind = 'secret' THEN kind ELSE 'word' END)
    WHEN is_placed AND (position IS NULL OR length(word) <> 1)
        THEN format('''{}'' is not a position and a letter, such as 1b.', typed)
    WHEN solver_core.foreign_letter(word, alphabet, has_clusters) IS NOT NULL THEN format(
        '''{}'' has the letter ''{}'', which is not in the alphabet of {}.',
        typed, solver_core.foreign_letter(word, alphabet, has_clusters), dictionary
    )
    WHEN position NOT BETWEEN 1 AND length THEN format('''{}'' is outside a word of {} letters.', typed, length)
    WHEN length(word) <> length AND NOT is_placed AND kind NOT IN ('contains', 'exclude', 'avoided') THEN format(
        '''{}'' has {} letters, but the game''s length is {}. For another, add length := {}.',
        typed, length(word), length, length(word)
    )
END AS problem
FROM (
    SELECT item.*, rules.dictionary, rules.length, rules.alphabet, rules.has_clusters, solver_core.normalised(rules.steps, item.text) AS word
    FROM query_table(rules__) AS rules, (
        SELECT state, number, item.kind, item.typed, item.kind IN ('green', 'yellow') AS is_placed,
            CASE
                WHEN item.kind = 'turn' THEN regexp_extract(item.typed, '^\s*([^\s:]+)', 1)
                WHEN item.kind IN ('green', 'yellow') THEN regexp_replace(item.typed, '^[0-9]+', '')
                ELSE item.typed
            END AS text,
            regexp_extract(item.typed, '^\s*[^\s:]+[\s:]+([^\s:].*)', 1, 's') AS marks,
            CASE WHEN item.kind IN ('green', 'yellow') THEN try_cast(regexp_extract(item.typed, '^[0-9]+') AS INTEGER) END AS position
        FROM (SELECT state, unnest(items) AS item, generate_subscripts(items, 1) AS number FROM query_table(asked__))
    ) AS item
    OFFSET 0  -- So that normalising is done once, and not pasted into each use.
);

-- With squares as marks, by the first of the game's sets of colours that has them all; or else as it was.
CREATE MACRO solver_core.in_colours(typed__, colours__) AS coalesce([
    read__ FOR read__ IN [
        translate(
            translate(typed__, '🟢🔴🟠🟡🔵⚪⚫', '🟩🟥🟧🟨🟦⬜⬛'),
            array_to_string(['🟩🟥🟧🟨🟦⬜⬛'[list_position(['green', 'red', 'orange', 'yellow', 'blue', 'white', 'grey'], name__)] FOR name__ IN split(set__, ',')], '')
            -- The absent tile is dark or pale, as the theme is.
            || CASE WHEN regexp_matches(set__, '(white|grey)$') THEN '⬜⬛' ELSE '' END,
            'GYBBB'
        ) FOR set__ IN split(colours__, ' ')
    ] IF NOT regexp_matches(read__, '[🟩🟥🟧🟨🟦⬜⬛]')
][1], typed__);

-- Each board's marks as G, Y and B. Digits, squares and Portuguese initials mean the same.
CREATE MACRO solver_core.mark_groups(typed__, colours__) AS regexp_extract_all(
    translate(upper(solver_core.in_colours(regexp_replace(typed__, '[\p{Cf}\x{fe0e}\x{fe0f}]', '', 'g'), colours__)), '2V1A0CP', 'GGYYBBB'),
    '[^,|\s\pZ]+'
);

-- Tiles may have spaces between them, and boards may have nothing between them.
CREATE MACRO solver_core.regrouped(groups__, length__) AS CASE
    WHEN length(array_to_string(groups__, '')) % length__ != 0 OR list_contains(groups__, '-')
        THEN groups__
    WHEN len(groups__) IN (1, length(array_to_string(groups__, '')))
        THEN regexp_extract_all(array_to_string(groups__, ''), repeat('.', length__))
    ELSE groups__
END;

-- One group for each board, or NULLs if there are too few or too many. Boards that are solved may be
-- left out. Their groups start with a star, so `before__`, the turn before, shows which they are.
CREATE MACRO solver_core.by_board(groups__, before__) AS list_transform(
    [[regexp_full_match(coalesce(earlier__, ''), '\*.*|G+') FOR earlier__ IN before__]],
    lambda solved__: [
        CASE
            WHEN len(groups__) = len(solved__) THEN CASE WHEN is_solved__ THEN '*' ELSE '' END || replace(groups__[board__], '*', '?')
            WHEN len(groups__) = len(solved__) - list_sum(solved__) AND NOT list_contains(groups__, '-')
                THEN CASE WHEN is_solved__ THEN '*-' ELSE replace(groups__[board__ - list_sum(solved__[:board__])::INTEGER], '*', '?') END
            WHEN list_bool_and(solved__) THEN '*-'
        END
        FOR is_solved__, board__ IN solved__
    ]
)[1];

-- Why no secret at all could give a letter's copies these marks, or NULL if one could.
CREATE MACRO solver_core.why_impossible(own__, marks__) AS CASE
    WHEN own__ LIKE '%B%Y%' THEN 'a letter is grey before it is yellow, but yellows come first'
    WHEN solver_core.copies(own__, 'Y') > length(replace(marks__, 'G', '')) - length(replace(own__, 'G', ''))
        THEN 'a yellow letter has no other place to go'
END;

-- A row for each turn and board, from parsed_items().
CREATE MACRO solver_core.read_rows(rules__, items__) AS TABLE
WITH typed_games AS (
    SELECT state, any_value(boards) AS boards,
        list({guess: word, typed: typed, groups: solver_core.regrouped(groups, length)} ORDER BY number) AS turns
    FROM (
        SELECT item.*, rules.boards, rules.length, solver_core.mark_groups(marks, rules.colours) AS groups
        FROM query_table(items__) AS item, query_table(rules__) AS rules WHERE kind = 'turn' AND problem IS NULL
    )
    GROUP BY state
), aligned AS (
    SELECT state, boards, turns, list_reduce(
        [turn__.groups FOR turn__ IN turns],
        lambda so_far__, groups__: so_far__ || solver_core.by_board(groups__, so_far__[-boards:]),
        list_resize([''], boards)
    )[boards + 1:] AS all_marks
    FROM typed_games
), cells AS (
    SELECT state, boards, turns[1 + cell // boards] AS played, 1 + cell // boards AS turn, 1 + cell % boards AS board,
        starts_with(marked, '*') AS was_solved, ltrim(marked, '*') AS marks
    FROM (SELECT *, unnest(all_marks) AS marked, generate_subscripts(all_marks, 1) - 1 AS cell FROM aligned)
)
SELECT state, turn, board, played.guess, marks, was_solved, CASE
    WHEN regexp_matches(array_to_string(played.groups, ''), '[🟠-🟫🔴🔵⬜⬛⚪⚫]') THEN format(
        '''{}'' has colours that this game does not show together. Type 2, 1 and 0, or make a game that has them: solver games add NAME --colours.', played.typed
    )
    WHEN was_won THEN format('The game was already won before ''{}''.', played.typed)
    WHEN marks IS NULL THEN format(
        '''{}'' has marks for {} board(s), but the game has {}. Put commas between boards.', played.typed, len(played.groups), boards
    )
    WHEN marks = '-' THEN CASE WHEN was_solved THEN NULL ELSE format('In ''{}'', board {} has a dash, but it is not solved.', played.typed, board) END
    WHEN trim(marks, 'GYB') <> '' THEN format(
        'In ''{}'', ''{}'' is no mark. Use G or 2 for green, Y or 1 for yellow, and B or 0 for grey.', played.typed, trim(marks, 'GYB')[1]
    )
    WHEN length(marks) <> length(played.guess) THEN format(
        '''{}'' has {} marks for a word of length {}. Give one mark for each letter.', played.typed, length(marks), length(played.guess)
    )
    WHEN impossible IS NOT NULL THEN format('The marks of ''{}'' are impossible: {}.', played.typed, impossible)
    -- A shared grid fills a solved board's later rows with black squares.
    WHEN was_solved AND trim(marks, 'B') <> ''
        AND list_bool_or([solver_core.breaks(solution, clue__) FOR clue__ IN solver_core.both_clues(played.guess, marks)])
        THEN format('In ''{}'', board {} is already solved. Give it a dash.', played.typed, board)
END AS problem
FROM (
    SELECT *, arg_max(played.guess, CASE WHEN was_solved THEN 0 ELSE turn END) OVER (PARTITION BY state, board) AS solution,
        bool_and(was_solved) OVER (PARTITION BY state, turn) AS was_won,
        list_any_value([
            solver_core.why_impossible(own__, marks)
            FOR own__ IN [solver_core.marks_of_letter(played.guess, marks, letter__) FOR letter__ IN split(played.guess, '')]
        ]) AS impossible
    FROM cells
);

-- A row for each of `asked__` (state, items): its `turn_count`; what the boards have `shown`, as a list
-- of {turn, board, guess, marks}; its `letters`; the `words` of the other items; and any `problem`.
CREATE MACRO solver_core.read_states(rules__, asked__) AS TABLE
WITH each_item AS (FROM solver_core.parsed_items(rules__, asked__)),
gathered AS (
    SELECT state, count(*) FILTER (kind = 'turn') AS turn_count,
        string_agg(typed, ' ' ORDER BY number) FILTER (kind NOT IN ('offered', 'avoided')) AS typed,
        list({kind: kind, word: word, position: position} ORDER BY number) FILTER (kind <> 'turn') AS others,
        arg_min(problem, number) AS problem
    FROM each_item GROUP BY state
), boards AS (
    SELECT state, list({turn: turn, board: board, guess: guess, marks: marks} ORDER BY turn) FILTER (NOT was_solved) AS shown,
        arg_min(problem, 100 * turn + board) AS problem
    FROM solver_core.read_rows(rules__, 'each_item') GROUP BY state
)
SELECT state, coalesce(turn_count, 0) AS turn_count, typed, coalesce(shown, []) AS shown,
    flatten([
        [{kind: other__.kind, letter: letter__, position: other__.position} FOR letter__ IN split(other__.word, '')]
        FOR other__ IN coalesce(others, []) IF other__.kind IN ('green', 'yellow', 'contains', 'exclude', 'avoided')
    ]) || solver_core.as_given(rules.first_letter, first_word) AS letters,
    coalesce(others, []) AS words,
    coalesce(own_problem, CASE
        WHEN rules.first_letter AND list_bool_or([row__.guess[1] <> first_word[1] OR row__.marks[1] <> 'G' FOR row__ IN shown])
        THEN format('In {}, every guess must start with the letter that is given, and have it green.', typed)
    END) AS problem
FROM (
    SELECT state, turn_count, typed, shown, others, coalesce(gathered.problem, boards.problem) AS own_problem,
        coalesce([other__.word FOR other__ IN others IF other__.kind = 'green' AND other__.position = 1][1], shown[1].guess) AS first_word
    FROM (SELECT state FROM query_table(asked__)) LEFT JOIN gathered USING (state) LEFT JOIN boards USING (state)
), query_table(rules__) AS rules;

CREATE MACRO solver_core.words_of(words__, kind__) AS [each__.word FOR each__ IN words__ IF each__.kind = kind__];
