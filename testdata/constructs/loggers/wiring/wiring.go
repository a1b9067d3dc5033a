package wiring

import "constructs/loggers"

func Start() {
	loggers.NewWorker(loggers.NewJSON()).Run() // reported
	loggers.NewReporter(loggers.NewText()).Run()
}
