"""Reading users' files."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    # Opening
    nothing_piped = Text("Nothing is piped to stdin. Pipe a list in, or name a file.")
    unreadable_file = Text("Cannot read {file}: {reason}. Check the path.")
    empty_file = Text("{file} is empty. Give a file that has words in it.")
    damaged_gzip = Text("{file} is a damaged or cut-off gzip file. Download it again.")
    damaged_archive = Text(
        "{file} is a damaged, cut-off or locked archive. Download it again, or unpack it yourself."
    )
    unclear_member = Text(
        "It is unclear which member of {file} is the word list:\n{members:lines}",
        fix="Name one with {option.member}.",
    )
    unknown_member = Text("{file} has no member {member!r}. Its members are:\n{members:lines}")
    unreadable_values = Text("The {file} cannot be read: {reason}. Give it plain values.")
    binary_file = Text(
        "{file} is a binary file, not a word list. Give text, CSV, JSON, xlsx, Parquet or "
        "Hunspell, plain or in a zip, tar or gzip file; unpack any other archive first."
    )
    document_file = Text(
        "{file} is a web page or a document, not a word list. "
        "Download the raw file, or save the words as plain text."
    )

    # Limits
    too_many_bytes = Text(
        "{file} is over the limit of {megabytes} MB unpacked. "
        "Check that it is a word list, or cut it down to the words that you need."
    )
    too_many_entries = Text(
        "{file} goes over the limit of {most} entries. Cut the list down.",
        fix="A Hunspell dictionary can be bounded with {option.length}.",
    )
    json_too_large = Text(
        "{file} is over the limit of {megabytes} MB for one JSON document. "
        "Save it as JSON Lines or CSV."
    )
    json_too_many_values = Text(
        "{file} is over the limit of {most} values for one JSON document. "
        "Cut the list down, or save it as JSON Lines or CSV."
    )
    code_too_large = Text(
        "{file} is over the limit of {megabytes} MB for source code. "
        "Save its list as JSON, or one word a line."
    )
    too_many_lines = Text(
        "{file} is over the limit of {most} lines, blank ones included. Cut the list down."
    )
    line_too_long = Text(
        "A line of {file} is over the limit of {most} characters. "
        "Check that it is a word list, and save it with one word a line."
    )
    sheet_too_large = Text(
        "{file} is over the limit of {megabytes} MB of memory for a spreadsheet of its size. "
        "The empty cells between filled ones count too. "
        "Delete the far-off cells, or save the words as CSV."
    )
    stem_too_fertile = Text(
        "The stem {stem!r} in {file} is over the limit of {most} forms and rules tried "
        "for one stem. Take it out, or give it fewer affixes.",
        fix="Or keep to shorter words with {option.length}.",
    )
    too_many_forms = Text(
        "{file} would make about {estimate} words, which is over the limit of {most} entries.",
        fix="Keep to shorter words with {option.length}.",
    )
    too_many_rules = Text(
        "{file} would go over the limit of {most} forms and rules tried for one dictionary.",
        fix="Keep to shorter words with {option.length}.",
    )

    # Encodings
    undecodable_line = Text(
        "Line {line} of {file} is not valid {encoding}: {text!r}. "
        "If the file mixes encodings, mend that line.",
        fix="Otherwise name its own with {option.encoding}.",
    )
    undecodable_file = Text(
        "{file} is not valid {encoding}.", fix="Name its own encoding with {option.encoding}."
    )
    mostly_foreign = Text(
        "{foreign} of the {total} entries of {file} have letters that are not in the alphabet of "
        "{language}, such as {examples}. Most likely the language is wrong, or the encoding is: "
        "a file that mixes encodings must be saved again as UTF-8.",
        fix="If it has just one, name that with {option.encoding}.",
    )
    encoding_guessed = Text(
        "The encoding {encoding} is a guess. Check that these look right: {words}.",
        fix="If not, load it again with {option.encoding}.",
    )

    # The names of formats. In English they are released values of the report.
    format_lines = Text("one word a line")
    format_tabs = Text("text separated by tabs")
    format_semicolons = Text("text separated by semicolons")
    format_bars = Text("text separated by bars")
    format_commas = Text("text separated by commas")
    format_colons = Text("text separated by colons")
    format_spaces = Text("text separated by spaces")
    format_stated = Text("text separated as its first line says")
    format_json_lines = Text("JSON Lines")
    format_json_array = Text("JSON array")
    format_json_object = Text("JSON object")
    format_json_arrays = Text("JSON object of arrays")
    format_code = Text("a list in source code")
    format_parquet = Text("Parquet")
    format_spreadsheet = Text("spreadsheet")
    format_hunspell = Text("Hunspell, with {rules}")
    format_frequencies = Text("a frequency list")
    format_sqlite = Text("SQLite, table {table}")
    format_query = Text("the rows of a query")
    format_export = Text("export ({format})")

    # Formats
    unreadable_code = Text(
        "Cannot read the list in {file} at line {line}, near {text!r}. "
        "Look for a missing comma, quotation mark or bracket, or save the words one a line."
    )
    one_list_read = Text("Only the longest list, {name}, was read. The lists are: {names}.")
    underlined_left_out = Text(
        "Left out as an underlined title: {titles}.",
        "Left out as underlined titles, {count} in all: {titles}.",
    )
    hidden_sheets_left_out = Text(
        "The hidden sheet {sheets} was left out.",
        "The hidden sheets {sheets} were left out.",
        fix="To read a hidden sheet, name it with {option.sheet}.",
    )
    hidden_cells_read = Text(
        "This workbook has hidden rows or columns, which are read like the others. "
        "To leave them out, copy the cells that show to a new file."
    )
    unreadable_first_row = Text(
        "Cannot read the first row of {file}: {reason}. "
        "Look for a quotation mark there that is not closed."
    )
    unreadable_row = Text(
        "Cannot read the row of {file} after {row!r}: {reason}. "
        "Look for a quotation mark there that is not closed."
    )
    invalid_json = Text(
        "{file} is not valid JSON at line {line}, column {column}: {reason}. "
        "Mend it there, or download it again."
    )
    json_number_too_long = Text("{file} has a number too long to be a count. Remove it.")
    json_too_deep = Text(
        "{file} is nested too deeply to be a word list. "
        "Give an array of words or of objects, or an object of counts."
    )
    damaged_parquet = Text(
        "{file} is a damaged Parquet file. Download or save it again. DuckDB says: {reason}"
    )
    damaged_spreadsheet = Text(
        "{file} is an archive, or a damaged spreadsheet. Unpack it and give the word list "
        "inside, or save the sheet again as xlsx or CSV."
    )
    unknown_sheet = Text("{file} has no sheet {sheet!r}. Its sheets are: {sheets}.")
    one_sheet_read = Text(
        "Only the longest sheet, {sheet}, was read. The sheets are: {sheets}.",
        fix="To read another, set {option.sheet}.",
    )
    only_affix_rules = Text("{file} holds Hunspell's rules only. Give its .dic file.")
    affix_rules_missing = Text(
        "{file} is a Hunspell dictionary, which needs its .aff file. "
        "Put that beside it under the same name, or name both files."
    )
    bad_hunspell_pair = Text(
        "Cannot parse {file} with {rules} ({reason}). Check that they are a matching Hunspell pair."
    )

    damaged_sqlite = Text("{file} is a damaged SQLite file: {reason}. Download it again.")

    # Queries
    unknown_layout = Text(
        "It is unclear where the words of {file} are. A query can read:\n{tables:lines}",
        fix="Give {option.query} one that has the column word.",
    )
    query_advised = Text(
        "It is unclear where the words of {file} are. This query finds {words}:\n  {query}",
        fix="If those are the words, give it to {option.query}.",
    )
    query_or_column_advised = Text(
        query_advised.one,
        fix="If those are the words, give it to {option.query}. "
        "To take the few in column {column} instead, such as {few}, give that to {option.column}.",
    )
    several_languages = Text(
        "{file} has words of several languages: {labels}. This query takes one:\n  {query}",
        fix="Give it to {option.query}.",
    )
    file_query_failed = Text("{cause}\nThe query can read:\n{tables:lines}")
    query_lacks_word = Text(
        "The query gives the columns {columns}, and none is word. Name one with: AS word"
    )

    # Tables
    unknown_column = Text("{file} has no column {column!r}. Its columns are:\n{columns:lines}")
    unclear_words = Text(
        "It is unclear which column of {file} holds the words:\n{columns:lines}",
        fix="Give {option.column} its name or number, or all if every cell is a word.",
    )
    unclear_counts = Text(
        "It is unclear which column of {file} holds the counts:\n{columns:lines}",
        fix="Give {option.count_column} its name or number, or none.",
    )
    counts_not_taken = Text(
        "No counts were taken from column {columns}.",
        fix="To weigh the words by one, name it with {option.count_column}.",
    )
    header_kept = Text(
        "{word!r} was kept as a word.", fix="If it is a header, give it to {option.column}."
    )
    header_taken = Text(
        "{word!r} was taken for the header.", fix="If it is a word, set {option.column} to all."
    )
    no_header = Text(
        "{file} seems to have no header, so its first row is data: {cells}. Its columns are "
        "column0, column1 and so on.",
        fix="If that row is a header, give one of its names to {option.column}.",
    )
    several_games = Text(
        "{file} has the answers of several games: {games}.",
        fix="Pick one game's rows with {option.query}, as in: {query}",
    )
    log_of_games = Text(
        "{file} looks like a log of games, with several guesses for each: {words}. Give only the "
        "answers, one a line.",
        fix="Or pick them out with {option.query}.",
    )
    title_left_out = Text("Left out above the table: {text!r}.")
    total_left_out = Text("The row {label!r} was left out, as it sums the others.")
    row_too_wide = Text(
        "A row of {file} has more cells than its header: {cells!r}. "
        "Quote numbers that have a comma in them.",
        fix="Or set {option.count_column} to none.",
    )
    table_row_too_wide = Text(
        "A row of {file} has more cells than the others: {cells!r}. "
        "Quote cells that have the separator in them."
    )
    unclear_number = Text(
        "The column {word!r} of {file} has {text}, which may or may not be in thousands.",
        fix="Set {option.decimal} to point or comma, whichever is the decimal separator.",
    )
    unreadable_count = Text(
        "The count of {word!r} in {file} is {text!r}, which is not a number of 0 or more written "
        "like the others. Mend it.",
        fix="Or set {option.count_column} to none.",
    )
    unclear_decimal = Text(
        "The count of {word!r} in {file} is {text}, which may or may not be in thousands.",
        fix="Set {option.decimal} to point or comma, whichever is the decimal separator.",
    )
