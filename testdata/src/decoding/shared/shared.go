package shared

type Result struct {
	Name string `json:"name"`
	Err  error  `json:"error"`
}

type Request struct{ method string }
