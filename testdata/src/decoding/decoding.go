package decoding

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"io"

	"decoding/shared"
)

type secret struct{ key string }

func fetch(contentType string, body []byte, target any) error {
	if contentType == "application/json" {
		return json.Unmarshal(body, target)
	}
	_, err := target.(io.Writer).Write(body)
	return err
}

func filledOtherwise(contentType string, body []byte, buffer *bytes.Buffer, s *secret) {
	fetch(contentType, body, buffer)
	fetch(contentType, body, s) // want `loses secret`
}

func isWellFormed(data []byte) bool { return xml.Unmarshal(data, new(any)) == nil }

func parse(data []byte) (v any, ok bool) {
	return v, xml.Unmarshal(data, &v) == nil // want `loses any`
}

type Query struct {
	Text string `json:"text"`
	Err  error  `json:"error"`
}

func (q *Query) fail(err error) { q.Err = err }

type Reply struct {
	Err error `json:"error"`
}

func errorsNamedInTags(data []byte) (queries []Query, batch struct {
	Results []shared.Result `json:"results"`
}) {
	json.Unmarshal(data, &queries) // want `fails on \[\]Query\[\].Err`
	json.Unmarshal(data, &batch)
	return queries, batch
}

func errorsOfTheInput(data []byte) (query Query, reply Reply, result shared.Result, err error) {
	json.Unmarshal(data, &query)  // want `fails on Query.Err`
	json.Unmarshal(data, &reply)  // want `fails on Reply.Err`
	json.Unmarshal(data, &result) // want `fails on shared.Result.Err`
	return query, reply, result, query.Err
}

type Upload struct {
	Name string    `json:"name"`
	Body io.Reader `json:"body,omitempty"`
}

func optionalInterface(data []byte) (upload Upload, err error) {
	return upload, json.Unmarshal(data, &upload)
}

func expectedInterface(data []byte) io.Reader {
	var upload Upload
	json.Unmarshal(data, &upload) // want `fails on Upload.Body`
	return upload.Body
}

type ListRequest struct{ *shared.Request }

type login struct{ secret }

func nothingOfItsOwn(data []byte, list *ListRequest, l *login) {
	json.Unmarshal(data, list)
	json.Unmarshal(data, l) // want `loses login`
}

func validate(data []byte) error {
	var document any
	return xml.Unmarshal(data, &document)
}

func codeOf(cause error) (fields struct{ Code int }) {
	data, _ := json.Marshal(cause)
	json.Unmarshal(data, &fields)
	return fields
}

func passOn(w io.Writer, cause error) {
	data, _ := json.Marshal(cause) // want `loses error`
	w.Write(data)
}

func sharedListRead(data []byte) int {
	var folder shared.Folder
	json.Unmarshal(data, &folder) // want `fails on shared.Folder.Files\[\]`
	return len(folder.Files)
}

func sharedListKept(data []byte) (folder shared.Folder) {
	json.Unmarshal(data, &folder)
	return folder
}

type Task struct {
	Log io.Writer `json:"log"`
}

func filledAfterwards(data []byte) (task Task) {
	json.Unmarshal(data, &task)
	task.Log = io.Discard
	return task
}

func errorsThatNobodySets(result shared.Result, attempt shared.Attempt) {
	json.Marshal(result)
	json.Marshal(attempt) // want `loses shared.Attempt.Cause \(error\) when it is set`
}
