- id: serialvet
  name: serialvet
  description: Report fields that an encoder rejects or silently drops.
  language: golang
  entry: serialvet ./...
  # An edit to a type can break a call in any package that imports it.
  pass_filenames: false
  files: (\.go|go\.mod|go\.work)$
