-- Hangman: its words and their weights, categories, and the words and letters that fit a pattern.
--
-- Each public macro calls a private one whose parameters end in __, and so cannot hide a column.
-- IN and NOT IN stand for semi and anti joins, which could not take a table of puzzles.


-- Categories ------------------------------------------------------------------------------------

CREATE VIEW solver_core.word_categories AS
SELECT DISTINCT dictionary, word, category FROM solver_core.category_entries
WHERE category IS NOT NULL AND word <> '';
COMMENT ON VIEW solver_core.word_categories IS 'The words and phrases in each of hangman''s categories.';
COMMENT ON COLUMN solver_core.word_categories.dictionary IS 'The dictionary that has the category.';
COMMENT ON COLUMN solver_core.word_categories.word IS
    'As the game compares it, with one space between the words of a phrase. It need not be in the table words.';
COMMENT ON COLUMN solver_core.word_categories.category IS 'Such as animal, food or place.';

-- A game's narrower category, such as fruit or cities, goes by the one that holds its words.
CREATE VIEW solver_core.category_names AS
SELECT names.category, unnest(split(concat_ws(', ', english, portuguese, turkish), ', ')) AS name
FROM (VALUES
    ('animal', 'bird, fish, insect', 'animais, bicho, ave, pássaro, peixe, inseto', 'hayvan, kuş, balık, böcek'),
    ('food', 'fruit, vegetable, drink', 'comida, alimento, fruta, legume, verdura, bebida, doce', 'yiyecek, yemek, gıda, meyve, sebze, içecek, tatlı'),
    ('place', 'city, cities, capital', 'lugar, lugares, local, locais, cidade, estado, capitais, cep', 'yer, mekân, şehir, il, başkent'),
    ('name', 'person, people', 'nome, pessoa', 'isim, ad, kişi'),
    ('job', 'profession, occupation', 'profissão, profissões', 'meslek'),
    ('object', 'thing, tool, furniture', 'objeto, coisa, ferramenta, móvel, móveis', 'eşya, nesne, alet'),
    ('sport', 'game', 'esporte, desporto, jogo, brincadeira', 'spor, oyun'),
    ('colour', 'color', 'cor, cores', 'renk'),
    ('body', 'body part', 'corpo, corpo humano, parte do corpo, partes do corpo', 'vücut, organ'),
    ('clothing', 'clothes', 'roupa, vestuário', 'giysi, kıyafet, giyim'),
    ('vehicle', 'transport', 'veículo, transporte', 'taşıt, araç, ulaşım'),
    ('plant', 'flower, tree', 'planta, flor, flores, árvore', 'bitki, çiçek, ağaç'),
    ('instrument', 'music', 'instrumento, instrumento musical, instrumentos musicais', 'çalgı, enstrüman, müzik aleti'),
    ('school', 'science', 'escola, material escolar, ciência', 'okul, ders, bilim'),
    ('nature', 'weather, space', 'natureza, clima, espaço', 'doğa, uzay'),
    ('brand', 'company, app', 'marca, empresa, aplicativo', 'marka, şirket'),
    ('title', 'film, movie, book, series, character', 'título, filme, livro, série, desenho, personagem, personagens', 'eser, başlık, dizi, kitap, çizgi film'),
    ('country', 'countries', 'país, países', 'ülke')
) AS names(category, english, portuguese, turkish);
COMMENT ON VIEW solver_core.category_names IS
    'Other names that a category answers to. Capitals, accents and a plural ending make no difference.';
COMMENT ON COLUMN solver_core.category_names.category IS 'The category, as word_categories has it.';
COMMENT ON COLUMN solver_core.category_names.name IS 'A name for it in English, Portuguese or Turkish.';

CREATE MACRO solver_core.plain_name(name__) AS
    regexp_replace(replace(lower(strip_accents(trim(name__))), 'ı', 'i'), '(s|l[ae]ri?)$', '');

-- The dictionary's category of that name, or NULL. A category's own name beats another's alias.
CREATE MACRO solver_core.category_called(dictionary__, name__) AS (
    WITH held AS (
        SELECT DISTINCT entry.dictionary AS holder, entry.category AS held_name FROM solver_core.category_entries AS entry
    ), called AS (
        SELECT holder, held_name, held_name AS other_name FROM held
        UNION ALL
        SELECT holder, held_name, alias.name FROM held JOIN solver_core.category_names AS alias ON alias.category = held_name
    )
    SELECT first(held_name ORDER BY held_name <> name__, held_name <> other_name, held_name) FROM called
    WHERE holder = dictionary__ AND solver_core.plain_name(other_name) = solver_core.plain_name(name__)
);

-- The same, but a name that is given must be known.
CREATE MACRO solver_core.chosen_category(dictionary__, name__) AS CASE WHEN name__ <> '' THEN coalesce(
    solver_core.category_called(dictionary__, name__),
    error(format('The dictionary {} has no category ''{}''. FROM word_categories lists those that it has.', dictionary__, name__))
) END;


-- Words and weights -----------------------------------------------------------------------------

-- A bundled dictionary's extras are names, brands and loanwords, which no word game takes.
-- `lengths__` is handed down this far so that DuckDB reads no other words.
CREATE MACRO solver_core.with_extras(dictionary__, lengths__) AS TABLE
FROM (
    SELECT own.word, own.display, own.length, coalesce(own.zipf, 0) AS zipf, coalesce(own.sources, '') AS sources, own.weight
    FROM main.words AS own WHERE own.dictionary = dictionary__
    UNION ALL
    SELECT extra.word, extra.display, extra.length, extra.zipf, 'wordfreq', 0
    FROM solver_core.hangman_extras AS extra
    ANTI JOIN main.word_edits AS edit ON edit.dictionary = extra.dictionary AND edit.word = extra.word AND edit.action = 'add'
    WHERE extra.dictionary = dictionary__
) AS known WHERE known.length IN (SELECT unnest(lengths__)::INTEGER);

CREATE MACRO solver_core.hangman_terms_by(dictionary__, trait__) AS TABLE
SELECT term.value, term.constant, term.linear, term.square
FROM solver_core.hangman_terms AS term WHERE term.dictionary = dictionary__ AND term.trait = trait__;

-- Each word's share of all secrets, before categories.
--
-- A bundled dictionary has a model of what people choose for hangman: the logarithm of a share is
-- the sum of three terms, for the word's sources, its last two letters and its length. The first
-- grows with its frequency. Any other dictionary has no terms, and keeps the weights that it has.
CREATE MACRO solver_core.hangman_shares(dictionary__, lengths__) AS TABLE
WITH whole AS (
    SELECT sum(own.weight) AS total FROM main.words AS own WHERE own.dictionary = dictionary__
)
SELECT known.word, known.display, known.length,
    coalesce(
        exp(by_sources.constant + by_sources.linear * known.zipf + by_sources.square * known.zipf * known.zipf
            + coalesce(by_ending.constant, 0) + by_length.constant),
        known.weight / whole.total
    ) AS share,
    if(by_sources.constant IS NULL, 0, 10 ** (known.zipf - 9)) AS share_of_text
FROM solver_core.with_extras(dictionary__, lengths__) AS known CROSS JOIN whole
LEFT JOIN solver_core.hangman_terms_by(dictionary__, 'sources') AS by_sources ON by_sources.value = known.sources
LEFT JOIN solver_core.hangman_terms_by(dictionary__, 'ending') AS by_ending ON by_ending.value = right(known.word, 2)
LEFT JOIN solver_core.hangman_terms_by(dictionary__, 'length') AS by_length ON by_length.value::INTEGER = known.length;

-- The one definition of hangman's words and weights. The command line and the Python API read it too.
--
-- Being listed in a category, or among the everyday words, adds to a word's weight. The category
-- that the game has told adds twenty times as much as all words weigh, and so rules nothing out.
--
-- A phrase that is not listed weighs the product of its words' weight_in_phrase. That counts their
-- share of running text, which makes de, e and o likely. A listed phrase has a weight_in_phrase of its
-- own, raised twentyfold since few combinations of words make any sense.
CREATE MACRO solver_core.weighed_for_hangman(dictionary__, category__, lengths__) AS TABLE
WITH told AS MATERIALIZED (
    SELECT solver_core.chosen_category(dictionary__, category__) AS chosen
    WHERE solver_core.profile_of(dictionary__) IS NOT NULL
), entries AS NOT MATERIALIZED (
    SELECT entry.word, entry.display, entry.weight, if(entry.category = told.chosen, entry.weight, 0) AS in_category
    FROM solver_core.category_entries AS entry, told WHERE entry.dictionary = dictionary__ AND entry.word <> ''
), listed AS MATERIALIZED (
    SELECT word, first(display ORDER BY in_category DESC, weight DESC, display) AS display, length(word)::INTEGER AS length,
        coalesce(sum(in_category) / (SELECT nullif(sum(in_category), 0) FROM entries), 0) AS share_of_category,
        sum(weight) AS in_lists
    FROM entries WHERE length(word) IN (SELECT unnest(lengths__)) GROUP BY word
), gains AS (
    SELECT * EXCLUDE (share_of_category, in_lists), in_lists + 20 * share_of_category AS gain,
        if(contains(word, ' '), 20 * gain, in_lists + share_of_category) AS gain_in_phrase
    FROM listed
), weighed AS (
    SELECT known.word, if(gains.gain > known.share, gains.display, known.display) AS display, known.length,
        known.share + coalesce(gains.gain, 0) AS weight,
        known.share + known.share_of_text + coalesce(gains.gain_in_phrase, 0) AS weight_in_phrase
    FROM solver_core.hangman_shares(dictionary__, lengths__) AS known LEFT JOIN gains USING (word)
    UNION ALL
    FROM gains WHERE gains.word NOT IN (SELECT word FROM solver_core.with_extras(dictionary__, lengths__))
)
FROM weighed WHERE weighed.word NOT IN (FROM solver_core.banned_words(dictionary__, NULL));

CREATE MACRO solver_core.hangman_words(dictionary, length := NULL, category := NULL) AS TABLE
FROM solver_core.weighed_for_hangman(dictionary, category, if(length IS NULL, range(1000), [length]));
COMMENT ON MACRO TABLE solver_core.hangman_words IS
    'The words and listed phrases that hangman knows, less the banned ones: word, display, length, weight, and weight_in_phrase for when the secret has several words. FROM hangman_words(''pt'', length := 5, category := ''animal'').';


-- Reading a pattern -----------------------------------------------------------------------------

-- '5 3' gives the words' lengths. Or the tiles may all be spaced out, with two spaces between words.
CREATE MACRO solver_core.with_plain_blanks(typed__) AS CASE
    WHEN regexp_full_match(typed__, '[0-9]{1,2}([\s/,+-]+[0-9]{1,2})*') THEN array_to_string(
        list_transform(regexp_extract_all(typed__, '[0-9]+'), lambda blanks__: repeat('_', blanks__::INTEGER)), ' ')
    WHEN regexp_full_match(typed__, '\S(\s+\S)*') THEN replace(regexp_replace(typed__, '\s{2,}', '/', 'g'), ' ', '')
    ELSE typed__
END;

-- The text with _ for each blank, and a space for each digit or sign, which games show from the start.
CREATE MACRO solver_core.without_signs(text__, letters__) AS array_to_string(
    list_transform(split(text__, ''), lambda tile__: CASE
        WHEN contains(letters__, tile__) THEN tile__
        WHEN contains('_.?*', tile__) THEN '_'
        WHEN tile__ = '…' THEN '___'
        WHEN regexp_full_match(tile__, '[\s\pZ\pN\pP\pS]') THEN ' '
        ELSE tile__
    END), '');

-- One row: the pattern's words, and the letters that have been tried.
CREATE MACRO solver_core.hangman_puzzle(dictionary__, pattern__, missed__) AS TABLE
WITH typed AS (
    -- Both texts are normalised in one call, since each takes long to plan. The misses keep their
    -- commas until they are tiled, so that n,g is not ng.
    SELECT profile, profile ->> 'alphabet' AS alphabet, split(
        solver_core.normalised(profile, concat(replace(pattern__::VARCHAR, '¶', '!'), '¶', missed__)), '¶'
    ) AS texts
    FROM (SELECT solver_core.profile_of(dictionary__) AS profile)
), tidied AS (
    SELECT profile, alphabet,
        regexp_extract_all(solver_core.without_signs(solver_core.with_plain_blanks(trim(texts[1])), alphabet), '\S+') AS parts,
        regexp_extract_all(texts[2], '[^\s,]') AS misses
    FROM typed
), checked AS (
    SELECT *, regexp_extract_all(array_to_string(parts, ''), '[^_]') AS shown,
        solver_core.joined(shown || misses) AS tried,
        solver_core.foreign_letter(profile, tried) AS foreign_letter
    FROM tidied
)
SELECT parts, tried, alphabet, profile
FROM checked
WHERE CASE
    WHEN len(parts) = 0 THEN error('The pattern is empty. Write a _ for each letter, as in _a__o.')
    WHEN len(parts) > 20 THEN error('A phrase has at most 20 words. Check the pattern.')
    WHEN list_max(list_transform(parts, lambda part__: length(part__))) > 32
        THEN error('A word has at most 32 letters. Check the pattern.')
    WHEN foreign_letter IS NOT NULL THEN error(format(
        '''{}'' is not in the alphabet of {}. Write its letters, and _ for a blank.', foreign_letter, dictionary__))
    WHEN list_has_any(shown, misses) THEN error(format(
        '''{}'' is both revealed and missed. Take it out of the pattern or the misses.',
        solver_core.written_by(profile, list_min(list_intersect(shown, misses)))))
    ELSE true
END;

-- The words that fit each part of the pattern. Part 0 is the whole of a phrase, which listed phrases fit.
CREATE MACRO solver_core.hangman_fits(dictionary__, pattern__, missed__, category__) AS TABLE
WITH puzzle AS (
    FROM solver_core.hangman_puzzle(dictionary__, pattern__, missed__)
), shapes AS MATERIALIZED (
    SELECT generate_subscripts(parts, 1) AS part, unnest(parts) AS shape, len(parts) > 1 AS in_phrase, tried FROM puzzle
    UNION ALL
    SELECT 0, array_to_string(parts, ' '), true, tried FROM puzzle WHERE len(parts) > 1
)
SELECT shapes.part, known.word, known.display, if(in_phrase, known.weight_in_phrase, known.weight) AS weight
FROM solver_core.weighed_for_hangman(dictionary__, category__, (SELECT list(length(shape)) FROM shapes)) AS known
JOIN shapes ON known.length = length(shapes.shape)
-- A hit shows every copy, so no blank hides a tried letter. Nor does one hide a space.
WHERE CASE WHEN known.word LIKE shapes.shape
    THEN length(translate(known.word, shapes.tried || ' ', '')) = length(translate(shapes.shape, shapes.tried || ' ', ''))
END;


-- Candidates and letters ------------------------------------------------------------------------

-- A phrase's words combine in too many ways to list, so it is built a word at a time, keeping the
-- thousand likeliest beginnings. The i-th beginning with the j-th word is behind i * j - 1 others.
CREATE MACRO solver_core.likeliest_secrets(dictionary__, pattern__, missed__, category__) AS TABLE
WITH RECURSIVE fits AS MATERIALIZED (
    FROM solver_core.hangman_fits(dictionary__, pattern__, missed__, category__)
), puzzle AS MATERIALIZED (
    SELECT len(parts) AS part_count, profile, alphabet, solver_core.joined(list_sort(split(alphabet, ''))) AS by_code_point
    FROM solver_core.hangman_puzzle(dictionary__, pattern__, missed__)
), ranked AS MATERIALIZED (
    SELECT fits.*, row_number() OVER (PARTITION BY part ORDER BY weight DESC, word) AS place
    FROM fits, puzzle WHERE part_count > 1 QUALIFY place <= 1000
), phrases AS (
    FROM ranked WHERE part = 1
    UNION ALL
    SELECT next.part, phrases.word || ' ' || next.word, phrases.display || ' ' || next.display, phrases.weight * next.weight,
        row_number() OVER (ORDER BY phrases.weight * next.weight DESC, phrases.word, next.word)
    FROM phrases JOIN ranked AS next ON next.part = phrases.part + 1 AND phrases.place * next.place <= 1000
), whole AS (
    SELECT word, display, weight FROM fits, puzzle WHERE part = 0 OR part_count = 1
    UNION ALL
    SELECT word, display, weight FROM phrases, puzzle WHERE part = part_count AND place <= 1000
), totals AS (
    SELECT part, sum(weight) AS total FROM fits GROUP BY part
), everything AS (
    SELECT coalesce(sum(total) FILTER (part = 0), 0)
        + if(count(*) FILTER (part > 0) = any_value(part_count), product(total) FILTER (part > 0), 0) AS total
    FROM totals, puzzle
)
SELECT solver_core.written_by(any_value(profile), whole.word) AS word,
    arg_max(display, weight) AS display, sum(weight) / any_value(total) AS chance
FROM whole, everything, puzzle
GROUP BY whole.word
ORDER BY chance DESC, any_value(translate(whole.word, alphabet, by_code_point));

CREATE MACRO solver_core.hangman_candidates(dictionary, pattern, missed := '', category := NULL) AS TABLE
FROM solver_core.likeliest_secrets(dictionary, pattern, missed, category);
COMMENT ON MACRO TABLE solver_core.hangman_candidates IS
    'The words that fit a hangman pattern, likeliest first: word, display, chance. FROM hangman_candidates(''pt'', ''_a_a_'', missed := ''eo'', category := ''animal''). For a phrase, the listed phrases and the thousand likeliest others.';

-- A phrase is either a listed one, or any combination of its parts' words. A letter misses a
-- combination only if it misses every part.
CREATE MACRO solver_core.likeliest_letters(dictionary__, pattern__, missed__, category__) AS TABLE
WITH fits AS MATERIALIZED (
    FROM solver_core.hangman_fits(dictionary__, pattern__, missed__, category__)
), puzzle AS MATERIALIZED (
    FROM solver_core.hangman_puzzle(dictionary__, pattern__, missed__)
), untried AS (
    FROM (SELECT unnest(split(alphabet, '')) AS letter, tried, alphabet, profile FROM puzzle) WHERE NOT contains(tried, letter)
), by_part AS (
    SELECT letter, part, sum(weight) AS total, sum(if(contains(word, letter), weight, 0)) / total AS hit
    FROM fits, untried GROUP BY letter, part
), by_kind AS (
    SELECT letter,
        coalesce(sum(total) FILTER (part = 0), 0) AS listed,
        coalesce(sum(hit) FILTER (part = 0), 0) AS hit_if_listed,
        if(count(*) FILTER (part > 0) = any_value(part_count), product(total) FILTER (part > 0), 0) AS combined,
        coalesce(1 - product(1 - hit) FILTER (part > 0), 0) AS hit_if_combined,
        if(listed > 0, listed / (listed + combined), 0) AS chance_listed
    FROM by_part, (SELECT len(parts) AS part_count FROM puzzle) GROUP BY letter HAVING max(hit) > 0
)
SELECT solver_core.written_by(profile, untried.letter) AS letter, round(chance_listed * hit_if_listed + (1 - chance_listed) * hit_if_combined, 9) AS probability
FROM by_kind JOIN untried USING (letter)
WHERE hit_if_listed > 0 OR listed = 0 OR combined > 0
ORDER BY probability DESC, strpos(alphabet, untried.letter);

CREATE MACRO solver_core.hangman_letters(dictionary, pattern, missed := '', category := NULL) AS TABLE
FROM solver_core.likeliest_letters(dictionary, pattern, missed, category);
COMMENT ON MACRO TABLE solver_core.hangman_letters IS
    'The letters to try in hangman, best first: letter, and the probability of a hit. FROM hangman_letters(''pt'', ''_a_a_'', missed := ''eo''). It is empty when no word fits.';
