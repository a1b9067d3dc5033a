package declared

type madeToFail struct {
	Done chan int `json:"done"`
}
