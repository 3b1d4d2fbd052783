# Reading and writing files. The system's reasons, which come first, follow a colon.
not_found: No such file or directory
permission_denied: Permission denied
not_permitted: Operation not permitted
disk_full: No space left on device
over_quota: Disk quota exceeded
is_folder: Is a directory
not_folder: Not a directory
read_only: Read-only file system
exists: File exists
name_too_long: File name too long
too_large_for_disk: File too large
disk_fault: Input/output error
cannot_write:
  cause: "Cannot write to {place}: {reason}."
  terminal: Free some space or mend its permissions; RULEBOT_HOME and RULEBOT_CACHE choose other folders.
  page: The host's computer needs more free space, or that folder's permissions need mending.
not_text: "{name} is not text, or is cut off in the middle of a character."
binary: "{name} is a binary file, not text."
too_large: "{path} is larger than the limit of {limit} MB."
cannot_read: "Cannot read {path}: {reason}."
guessed_encoding: The text was taken to be {encoding}. If its accents are wrong, save it as UTF-8.
