"""What the web server says when it cannot start, or turns a request down."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    # Starting
    port_taken = Text(
        "Port {port:d} is in use. Stop the program that has it.",
        fix="Or choose another with {option.port}.",
    )
    cannot_listen = Text(
        "Cannot listen on {host!r}, port {port:d}: {reason}.",
        fix="Check {option.host} and {option.port}; 0.0.0.0 is every address of this computer.",
    )

    # Who may ask
    foreign_host = Text("This server is not called {host!r}. Use the address that it printed.")
    foreign_origin = Text("Pages from other sites may not use this server.")
    token_needed = Text(
        "This server needs its token. Open the whole address that it printed, or scan its QR code."
    )

    # What is asked
    unknown_address = Text("There is nothing at {address!r}. Check the address.")
    wrong_method = Text("{address} does not take {method}. Use {methods}.")
    unknown_parameter = Text("There is no parameter {name!r} here. These are taken: {names}.")
    missing_parameter = Text("{name} is missing. Give it a value.")
    repeated_parameter = Text("{name} is given {count} times. Give it once.")
    not_a_number = Text("{name} must be a whole number, not {value!r}.")
    not_a_choice = Text("{name} cannot be {value!r}. Give one of these: {choices}.")
    not_an_upload = Text("{name} must be an uploaded file. The server opens no path.")
    not_text = Text("{name} must be text.")
    unreadable_body = Text("Cannot read the request. Send a JSON object or a form, in UTF-8.")
    not_values = Text('{name} must be a JSON list or object, such as ["força"].')
    too_many_words = Text("Over {most:,} words fit. Narrow the search, or give {name}.")
    unreadable_move = Text("Cannot read the move {text!r}. Write a:2,4 for a hit, or a for a miss.")
    unreadable_practice = Text("This practice game's address is damaged. Start a new game.")

    # Limits
    too_many_values = Text("{name} may be given at most {most} times, not {count}.")
    value_too_long = Text("{name} may have at most {most} characters, not {count}.")
    body_too_large = Text("The request is over the limit of {kilobytes} kB. Send less.")
    upload_too_large = Text(
        "The upload is over the limit of {megabytes} MB. Gzip it, or load it with solver ingest."
    )
    too_many_rows = Text("The result has over {most} rows. Add LIMIT, or run it with solver sql.")
    result_too_large = Text(
        "The result has over {most} characters. Select less, or run it with solver sql."
    )
    server_busy = Text("The server has too much to do. Try again in a moment.")
    queries_busy = Text("Other queries are running. Try again when one has finished.")
    ingest_busy = Text("Another word list is being read. Try again when it has finished.")
    server_failed = Text("The server failed on this request. Its terminal shows why.")
