package main

import "os"
import "cases/layered/errorvalue/h"
import "cases/layered/errorvalue/svc"

func main() { h.Write(os.Stdout, svc.Find(svc.Q{})) }
