-- From typed text to the form that a game compares, and back.

CREATE MACRO solver_core.profile_of(name__) AS
    coalesce(
        (SELECT profile::JSON FROM main.dictionaries WHERE name = name__),
        error(format('There is no dictionary ''{}''. The table dictionaries lists them.', name__))
    );

-- Each key of a JSON object becomes its value, in the object's order.
CREATE MACRO solver_core.replaced(text__, pairs__) AS
    list_reduce(
        list_transform(map_entries(coalesce(pairs__, '{}')::MAP(VARCHAR, VARCHAR)), lambda pair__: [pair__.key, pair__.value]),
        lambda done__, pair__: [replace(done__[1], pair__[1], pair__[2])],
        [text__]
    )[1];

CREATE MACRO solver_core.normalise(dictionary, text) AS
    trim(solver_core.replaced(
        lower(solver_core.replaced(nfc_normalize(text), solver_core.profile_of(dictionary) -> 'lower')),
        solver_core.profile_of(dictionary) -> 'fold'
    ));
COMMENT ON MACRO solver_core.normalise IS
    'Text in the form that the dictionary''s games compare: normalise(''tr'', ''IŞIK'') is ışık.';
