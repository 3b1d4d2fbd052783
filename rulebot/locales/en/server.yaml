# The server's errors.
wrong_host: The Host header does not name this server. Open the link that it printed.
other_site: 'Requests from other sites are refused: the Origin is not this server.'
no_key: The key is missing or out of date. Scan the QR code.
host_only: Only the host's own link may upload, teach or remove.
too_fast: This phone has sent too many requests in the last minute. Try again in {seconds} s.
too_large: The request is larger than the limit of {limit:,} bytes.
stalled: The request stopped arriving. Send it again.
cut_off: The request was cut off.
no_route: Not Found
wrong_method: Method Not Allowed
unparsed: There was an error parsing the body
not_json: 'The body is not valid JSON: {detail}.'
not_an_object: The body must be a JSON object.
long_field: '{field}: String should have at most {most} characters.'
bad_field: '{field}: {detail}.'
unexpected: Something went wrong in rulebot. The host's terminal has the details.
no_undo: That can no longer be undone here. The host can remove it.
no_invitation: Only this computer can reach the server, so there is nobody to invite.
port_busy:
  cause: Port {port} is already in use.
  terminal: Choose another with --port, or let --port 0 find one.
port_closed:
  cause: Port {port} cannot be opened ({reason}).
  terminal: Choose another with --port, or let --port 0 find one.
bad_address: '{address!r} is not an address to give the phones. This computer has: {own}.'
upload_busy: '{name} is still being imported. Wait for it to finish.'
upload_stopped: The import of {name} stopped before it was finished.
upload_unstarted: 'The import of {name} could not start: {reason}.'
upload_unindexed: '{name} is saved, but indexing it failed. The first question will try again.'
upload_crashed: Reading {name} failed. The file may be damaged.
upload_mismatch: The parts' sizes do not add up to the body's. Send it again.
not_indexed: The game is saved, but not indexed yet. {error}
name_taken: That name could mean {title}. Add the file to that game, or give a fuller name.
