-- Hangman: its words and their weights, categories, and the words and letters that fit a pattern.
--
-- `asked__` names a relation of one row, with a `dictionary`. IN and NOT IN stand for semi and anti
-- joins, which could not take a table of puzzles.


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
CREATE MACRO solver_core.category_aliases() AS TABLE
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
    ('country', 'countries', 'país, países', 'ülke'),
    ('saying', '!, phrase, greeting, expression, idiom, proverb', 'expressão, expressões, frase, saudação, ditado, provérbio', 'deyim, söz, ifade, atasözü')
) AS names(category, english, portuguese, turkish);

CREATE VIEW solver_core.category_names AS FROM solver_core.category_aliases();
COMMENT ON VIEW solver_core.category_names IS
    'Other names that a category answers to. Capitals, accents and a plural ending make no difference.';
COMMENT ON COLUMN solver_core.category_names.category IS 'The category, as word_categories has it.';
COMMENT ON COLUMN solver_core.category_names.name IS 'A name for it in English, Portuguese or Turkish.';

CREATE MACRO solver_core.plain_name(name__) AS
    regexp_replace(replace(lower(strip_accents(trim(name__))), 'ı', 'i'), '(s|l[ae]ri?)$', '');

-- One row: the category that `asked__` names, or NULL. A category's own name beats another's alias.
CREATE MACRO solver_core.category_called(asked__) AS TABLE
WITH held AS (
    SELECT DISTINCT entry.category AS held_name
    FROM query_table(asked__) AS asked JOIN solver_core.category_entries AS entry ON entry.dictionary = asked.dictionary
    WHERE asked.category <> ''
), called AS (
    SELECT held_name, held_name AS other_name FROM held
    UNION ALL
    SELECT held_name, alias.name FROM held JOIN solver_core.category_aliases() AS alias ON alias.category = held_name
)
SELECT first(held_name ORDER BY held_name <> asked.category, held_name <> other_name, held_name) AS chosen
FROM called, query_table(asked__) AS asked
WHERE solver_core.plain_name(other_name) = solver_core.plain_name(asked.category);


-- Words and weights -----------------------------------------------------------------------------

-- A bundled dictionary's extras are names, brands and loanwords, which no word game takes.
-- `asked__` has the `lengths` that are wanted, so that DuckDB reads no other words.
CREATE MACRO solver_core.and_extras(asked__) AS TABLE
WITH wanted AS (SELECT DISTINCT dictionary, unnest(lengths)::INTEGER AS length FROM query_table(asked__))
SELECT own.word, own.display, own.length, coalesce(own.zipf, 0) AS zipf, coalesce(own.sources, '') AS sources, own.weight
FROM wanted JOIN main.words AS own ON own.dictionary = wanted.dictionary AND own.length = wanted.length
UNION ALL
SELECT extra.word, extra.display, extra.length, extra.zipf, 'wordfreq', 0
FROM wanted JOIN (
    SELECT every.* FROM solver_core.hangman_extras AS every
    ANTI JOIN main.word_edits AS edit ON edit.dictionary = every.dictionary AND edit.word = every.word AND edit.action = 'add'
) AS extra ON extra.dictionary = wanted.dictionary AND extra.length = wanted.length;

CREATE MACRO solver_core.hangman_terms_by(asked__, trait__) AS TABLE
SELECT term.value, term.constant, term.linear, term.square
FROM query_table(asked__) AS asked JOIN solver_core.hangman_terms AS term ON term.dictionary = asked.dictionary
WHERE term.trait = trait__;

-- Each word's share of all secrets, before categories.
--
-- A bundled dictionary has a model of what people choose for hangman: the logarithm of a share is
-- the sum of three terms, for the word's sources, its last two letters and its length. The first
-- grows with its frequency. Any other dictionary has no terms, and keeps the weights that it has.
CREATE MACRO solver_core.hangman_basis(asked__) AS TABLE
WITH whole AS (
    SELECT sum(own.weight) AS total FROM query_table(asked__) AS asked JOIN main.words AS own ON own.dictionary = asked.dictionary
)
SELECT known.word, known.display, known.length,
    coalesce(
        exp(by_sources.constant + by_sources.linear * known.zipf + by_sources.square * known.zipf * known.zipf
            + coalesce(by_ending.constant, 0) + by_length.constant),
        known.weight / whole.total
    ) AS share,
    CASE WHEN by_sources.constant IS NULL THEN 0 ELSE 10 ** (known.zipf - 9) END AS share_of_text
FROM solver_core.and_extras(asked__) AS known CROSS JOIN whole
LEFT JOIN solver_core.hangman_terms_by(asked__, 'sources') AS by_sources ON by_sources.value = known.sources
LEFT JOIN solver_core.hangman_terms_by(asked__, 'ending') AS by_ending ON by_ending.value = right(known.word, 2)
LEFT JOIN solver_core.hangman_terms_by(asked__, 'length') AS by_length ON by_length.value::INTEGER = known.length;

-- The one definition of hangman's words and weights. The command line and the Python API read it too.
--
-- Being listed in a category, or among the everyday words, adds to a word's weight. The category
-- that the game has told adds twenty times as much as all words weigh, and so rules nothing out.
--
-- A phrase that is not listed weighs the product of its words' weight_in_phrase. That counts their
-- share of running text, which makes de, e and o likely. A listed phrase has a weight_in_phrase of its
-- own, raised twentyfold since few combinations of words make any sense. It also lends weight to its
-- words, as they are the ones that other phrases are made of.
CREATE MACRO solver_core.hangman_entries(asked__) AS TABLE
WITH told AS (
    -- The words are read through this, or DuckDB 2 would skip the check where no category has any.
    SELECT dictionary, lengths, chosen FROM query_table(asked__), solver_core.category_called(asked__)
    WHERE chosen IS NOT NULL OR coalesce(category, '') IN ('', '!')
        OR error(format('The dictionary {} has no category ''{}''. FROM word_categories lists those that it has.', dictionary, category))
), entries AS (
    SELECT entry.word, entry.display, entry.weight,
        CASE WHEN entry.category = told.chosen THEN entry.weight / sum(entry.weight) OVER (PARTITION BY entry.category) ELSE 0 END AS in_category
    FROM solver_core.category_entries AS entry, told WHERE entry.dictionary = told.dictionary AND entry.word <> ''
), lent AS (
    SELECT word, sum(loan) AS loan
    FROM (SELECT unnest(split(word, ' ')) AS word, 1.0 * (weight + in_category) AS loan FROM entries WHERE contains(word, ' '))
    GROUP BY word
), listed AS (
    SELECT word, first(display ORDER BY in_category DESC, weight DESC, display) AS display, length(word)::INTEGER AS length,
        sum(in_category) AS share_of_category, sum(weight) AS in_lists
    FROM entries WHERE length(word) IN (SELECT unnest(lengths) FROM query_table(asked__)) GROUP BY word
), gains AS (
    SELECT * EXCLUDE (share_of_category, in_lists), in_lists + 20 * share_of_category AS gain,
        CASE WHEN contains(word, ' ') THEN 20 * gain ELSE in_lists + share_of_category END AS gain_in_phrase
    FROM listed
), weighed AS (
    SELECT known.word, CASE WHEN gains.gain > known.share THEN gains.display ELSE known.display END AS display, known.length,
        known.share + coalesce(gains.gain, 0) AS weight,
        known.share + known.share_of_text + coalesce(gains.gain_in_phrase, 0) + coalesce(lent.loan, 0) AS weight_in_phrase
    FROM solver_core.hangman_basis('told') AS known LEFT JOIN gains USING (word) LEFT JOIN lent USING (word)
    UNION ALL
    FROM gains WHERE gains.word NOT IN (SELECT word FROM solver_core.and_extras(asked__))
)
FROM weighed WHERE weighed.word NOT IN (FROM solver_core.banned_everywhere(asked__));

CREATE MACRO solver_core.hangman_words(dictionary, length := NULL, category := NULL) AS TABLE
WITH given__(dictionary, category, wanted) AS (SELECT dictionary::VARCHAR, category::VARCHAR, length),
asked__ AS (
    SELECT spoken.dictionary, spoken.category, CASE WHEN spoken.wanted IS NULL THEN range(1000) ELSE [spoken.wanted::BIGINT] END AS lengths
    FROM (FROM given__), solver_core.and_language('given__') AS spoken LIMIT 1
)
SELECT known.* FROM (FROM asked__), solver_core.hangman_entries('asked__') AS known;
COMMENT ON MACRO TABLE solver_core.hangman_words IS
    'The words and listed phrases that hangman knows, less the banned ones: word, display, length, weight, and weight_in_phrase for when the secret has several words. FROM hangman_words(''pt'', length := 5, category := ''animal'').';


-- Reading a pattern -----------------------------------------------------------------------------

-- '5 3?' gives the words' lengths. Or the tiles may all be spaced out, with two spaces between words.
CREATE MACRO solver_core.with_plain_blanks(typed__) AS CASE
    WHEN regexp_full_match(typed__, '[^\pL\pN_*]*([0-9]{1,2}([^\pL\pN_*]+|$))+') AND NOT regexp_matches(typed__, '(^|[\s/])[.?…]')
    THEN array_to_string(list_transform(regexp_extract_all(typed__, '[0-9]+|[^0-9]+'),
        lambda run__: coalesce(repeat('_', TRY_CAST(regexp_extract(run__, '[0-9]+') AS INTEGER)), run__)), '')
    WHEN regexp_full_match(typed__, '\S(\s+\S)*') THEN replace(regexp_replace(typed__, '\s{2,}', '/', 'g'), ' ', '')
    ELSE typed__
END;

-- These three are blanks, unless the pattern has other blanks and they only ever close a word.
CREATE MACRO solver_core.without_stops(text__) AS
    CASE WHEN contains(text__, '_') AND NOT regexp_matches(text__, '(^|[\s/])[.?…]|[.?…][\pL\pN_*]') THEN translate(text__, '.?…', '!!!') ELSE text__ END;

-- The text with _ for each blank, and a space for each digit or sign, which games show from the start.
CREATE MACRO solver_core.without_signs(text__, letters__) AS array_to_string(
    list_transform(split(text__, ''), lambda tile__: CASE
        WHEN contains(letters__, tile__) THEN tile__
        WHEN contains('_.?*', tile__) THEN '_'
        WHEN tile__ = '…' THEN '___'
        WHEN regexp_full_match(tile__, '[\s\pZ\pN\pP\pS]') THEN ' '
        ELSE tile__
    END), '');

-- What stands between each two words: a hyphen, an apostrophe, or a space for anything else.
CREATE MACRO solver_core.joints(text__) AS array_to_string(list_transform(
    regexp_split_to_array(translate(text__, '–/’', '- '''), '[\pL\pM_]+')[2:-2],
    lambda gap__: CASE WHEN trim(gap__) IN ('-', '''') THEN trim(gap__) ELSE ' ' END), '');

-- A hyphen in a pattern must be in the phrase. A space need not, as games often write guarda chuva.
CREATE MACRO solver_core.matches_joints(display__, joints__) AS
    solver_core.joints(display__) LIKE replace(joints__, ' ', '_');

-- One row: the pattern's `parts`, the `joints` between them, and the letters that have been `tried`.
-- `given__` has dictionary, pattern, missed and category.
CREATE MACRO solver_core.hangman_puzzle(given__) AS TABLE
WITH typed AS (
    -- Both texts are normalised in one call, since each takes long to plan. The misses keep their
    -- commas until they are tiled, so that n,g is not ng.
    SELECT *, split(solver_core.normalised(steps, concat(replace(pattern, '¶', '!'), '¶', missed)), '¶') AS texts
    FROM solver_core.and_language(given__)
), tidied AS (
    SELECT *, regexp_extract_all(solver_core.without_signs(plain, alphabet), '\S+') AS parts,
        solver_core.joints(translate(plain, alphabet || '.?*…', repeat('_', length(alphabet) + 4))) AS joints,
        regexp_extract_all(texts[2], '[^\s,]') AS misses
    -- A step at a time, since an alias of the same SELECT would be planned again at each use.
    FROM (SELECT *, solver_core.without_stops(unspaced) AS plain FROM (SELECT *, solver_core.with_plain_blanks(trim(texts[1])) AS unspaced FROM typed))
), checked AS (
    SELECT *, regexp_extract_all(array_to_string(parts, ''), '[^_]') AS shown,
        solver_core.concatenated(shown || misses) AS tried,
        solver_core.foreign_letter(tried, alphabet, has_clusters) AS foreign_letter
    FROM tidied
)
-- A closing ! or ? tells of a saying, where the dictionary has that category.
SELECT dictionary, coalesce(nullif(category, ''), CASE WHEN plain LIKE '%!' AND regexp_matches(texts[1], '[!?]\s*$') THEN '!' END) AS category,
    parts, joints, tried, alphabet, by_code_point, stand_ins, tiles
FROM checked
WHERE CASE
    WHEN len(parts) = 0 THEN error('The pattern is empty. Write a _ for each letter, as in _a__o.')
    WHEN len(parts) > 20 THEN error('A phrase has at most 20 words. Check the pattern.')
    WHEN list_max(list_transform(parts, lambda part__: length(part__))) > 32
        THEN error('A word has at most 32 letters. Check the pattern.')
    WHEN foreign_letter IS NOT NULL THEN error(format(
        '''{}'' is not in the alphabet of {}. Write its letters, and _ for a blank.', foreign_letter, dictionary))
    WHEN list_has_any(shown, misses) THEN error(format(
        '''{}'' is both revealed and missed. Take it out of the pattern or the misses.',
        solver_core.with_real_tiles(list_min(list_intersect(shown, misses)), stand_ins, tiles)))
    ELSE true
END
LIMIT 1;

-- The words that fit each part of the pattern. Part 0 is the whole of a phrase, which listed phrases fit.
CREATE MACRO solver_core.hangman_fits(puzzle__) AS TABLE
WITH shapes AS (
    SELECT generate_subscripts(parts, 1) AS part, unnest(parts) AS shape, len(parts) > 1 AS in_phrase, tried, '' AS joints FROM query_table(puzzle__)
    UNION ALL
    SELECT 0, array_to_string(parts, ' '), true, tried, joints FROM query_table(puzzle__) WHERE len(parts) > 1
), sought AS (
    SELECT dictionary, category, (SELECT list(length(shape)) FROM shapes) AS lengths FROM query_table(puzzle__)
)
SELECT shapes.part, known.word, known.display, CASE WHEN in_phrase THEN known.weight_in_phrase ELSE known.weight END AS weight
FROM solver_core.hangman_entries('sought') AS known, shapes
WHERE CASE
    -- Not a join on the length: DuckDB 2 would hash the words, and then test them one at a time.
    WHEN known.length <> length(shapes.shape) THEN false
    WHEN known.word NOT LIKE shapes.shape THEN false
    -- A hit shows every copy, so no blank hides a tried letter. Nor does one hide a space.
    WHEN length(translate(known.word, shapes.tried || ' ', '')) <> length(translate(shapes.shape, shapes.tried || ' ', '')) THEN false
    WHEN trim(shapes.joints) = '' THEN true
    ELSE solver_core.matches_joints(known.display, shapes.joints)
END;


-- Candidates and letters ------------------------------------------------------------------------

-- The one ranking of whole secrets. The command line and the Python API read it too.
--
-- A phrase's words combine in too many ways to list, so it is built a word at a time, keeping the
-- `most__` likeliest beginnings. The i-th beginning with the j-th word is behind i * j - 1 others.
CREATE MACRO solver_core.likeliest_secrets(puzzle__, most__) AS TABLE
WITH RECURSIVE puzzle AS (
    SELECT *, len(parts) AS part_count FROM query_table(puzzle__)
), known_fits AS (
    FROM solver_core.hangman_fits(puzzle__)
), fits AS (
    FROM known_fits
    UNION ALL
    -- In a phrase that is not listed, a word that is all there need not be a known one.
    SELECT part, shape, shape, 1
    FROM (SELECT generate_subscripts(parts, 1) AS part, unnest(parts) AS shape FROM puzzle WHERE part_count > 1)
    WHERE NOT contains(shape, '_') AND part NOT IN (SELECT part FROM known_fits) AND 0 NOT IN (SELECT part FROM known_fits)
), lightest AS (
    SELECT part, max(weight, most__)[-1] AS least_weight FROM fits, puzzle WHERE part_count > 1 GROUP BY part
), ranked AS (
    FROM (
        SELECT fits.*, row_number() OVER (PARTITION BY part ORDER BY weight DESC, word) AS place
        FROM fits JOIN lightest USING (part) WHERE weight >= least_weight
    ) WHERE place <= most__
), phrases AS (
    FROM ranked WHERE part = 1
    UNION ALL
    SELECT next.part, phrases.word || ' ' || next.word, phrases.display || ' ' || next.display, phrases.weight * next.weight,
        row_number() OVER (ORDER BY phrases.weight * next.weight DESC, phrases.word, next.word)
    FROM phrases JOIN ranked AS next ON next.part = phrases.part + 1 AND phrases.place * next.place <= most__
), whole AS (
    SELECT word, display, weight, part = 0 AS is_listed FROM fits, puzzle WHERE part = 0 OR part_count = 1
    UNION ALL
    SELECT word, display, weight, false FROM phrases, puzzle WHERE part = part_count AND place <= most__
), totals AS (
    SELECT part, sum(weight) AS total FROM fits GROUP BY part
), everything AS (
    SELECT coalesce(sum(total) FILTER (part = 0), 0)
        + CASE WHEN count(*) FILTER (part > 0) = any_value(part_count) THEN product(total) FILTER (part > 0) ELSE 0 END AS total
    FROM totals, puzzle
), merged AS (
    SELECT word, arg_max(display, is_listed::INTEGER) AS display, sum(weight) AS weight, bool_or(is_listed) AS is_listed FROM whole GROUP BY word
)
SELECT word, solver_core.with_real_tiles(word, stand_ins, tiles) AS written, display, joints, weight / total AS chance, is_listed,
    row_number() OVER (ORDER BY weight DESC, solver_core.sorting_as(word, alphabet, by_code_point)) AS place
FROM merged, everything, puzzle;

CREATE MACRO solver_core.hangman_candidates(dictionary, pattern, missed := '', category := NULL, n := NULL) AS TABLE
WITH given__(dictionary, pattern, missed, category) AS (SELECT dictionary::VARCHAR, pattern::VARCHAR, missed::VARCHAR, category::VARCHAR),
first__(most) AS (SELECT n),
puzzle__ AS (SELECT puzzle.* FROM (FROM first__), solver_core.hangman_puzzle('given__') AS puzzle)
SELECT written AS word,
    CASE WHEN is_listed THEN display ELSE array_to_string(list_transform(split(display, ' '), lambda word__, at__: word__ || joints[at__]), '') END AS display,
    chance
FROM (SELECT most FROM first__, puzzle__), solver_core.likeliest_secrets('puzzle__', 1000)
WHERE most IS NULL OR place <= most ORDER BY place;
COMMENT ON MACRO TABLE solver_core.hangman_candidates IS
    'The words that fit a hangman pattern, likeliest first: word, display, chance. FROM hangman_candidates(''pt'', ''_a_a_'', missed := ''eo'', category := ''animal''). For a phrase, the listed phrases and the thousand likeliest others.';

-- A phrase is either a listed one, or any combination of its parts' words. A letter misses a
-- combination only if it misses every part.
CREATE MACRO solver_core.likeliest_letters(given__) AS TABLE
WITH puzzle AS (
    FROM solver_core.hangman_puzzle(given__)
), fits AS (
    FROM solver_core.hangman_fits('puzzle')
), untried AS (
    FROM (SELECT unnest(split(alphabet, '')) AS letter, tried, alphabet, stand_ins, tiles FROM puzzle) WHERE NOT contains(tried, letter)
), by_part AS (
    SELECT letter, part, sum(weight) AS total, sum(CASE WHEN contains(word, letter) THEN weight ELSE 0 END) / total AS hit
    FROM fits, untried GROUP BY letter, part
), by_kind AS (
    SELECT letter,
        coalesce(sum(total) FILTER (part = 0), 0) AS listed,
        coalesce(sum(hit) FILTER (part = 0), 0) AS hit_if_listed,
        CASE WHEN count(*) FILTER (part > 0) = any_value(part_count) THEN product(total) FILTER (part > 0) ELSE 0 END AS combined,
        coalesce(1 - product(1 - hit) FILTER (part > 0), 0) AS hit_if_combined,
        CASE WHEN listed > 0 THEN listed / (listed + combined) ELSE 0 END AS chance_listed
    FROM by_part, (SELECT len(parts) AS part_count FROM puzzle) GROUP BY letter HAVING max(hit) > 0
)
SELECT solver_core.with_real_tiles(letter, stand_ins, tiles) AS letter, probability,
    row_number() OVER (ORDER BY probability DESC, strpos(alphabet, letter)) AS place
FROM (
    SELECT *, round(chance_listed * hit_if_listed + (1 - chance_listed) * hit_if_combined, 9) AS probability FROM by_kind
    WHERE hit_if_listed > 0 OR listed = 0 OR combined > 0
) JOIN untried USING (letter);

CREATE MACRO solver_core.hangman_letters(dictionary, pattern, missed := '', category := NULL, n := NULL) AS TABLE
WITH given__(dictionary, pattern, missed, category) AS (SELECT dictionary::VARCHAR, pattern::VARCHAR, missed::VARCHAR, category::VARCHAR),
first__(most) AS (SELECT n)
SELECT letter, probability FROM first__, solver_core.likeliest_letters('given__')
WHERE most IS NULL OR place <= most ORDER BY place;
COMMENT ON MACRO TABLE solver_core.hangman_letters IS
    'The letters to try in hangman, best first: letter, and the probability of a hit. FROM hangman_letters(''pt'', ''_a_a_'', missed := ''eo''). It is empty when no word fits.';
