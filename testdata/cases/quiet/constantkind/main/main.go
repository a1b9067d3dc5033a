package main

import "cases/quiet/constantkind/st"
import "cases/quiet/constantkind/a"

func main() { a.New(st.S{}).Go() }
