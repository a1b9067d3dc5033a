package arcade

import "cases/layered/persistoption/table"

type Game struct {
	Level string
	Moves chan rune
}

type Lobby struct{ Table *table.Table }

func (l Lobby) Host(level string) error {
	return l.Table.Insert(level, &Game{Level: level, Moves: make(chan rune)})
}

type Score struct{ Points int }

type Scores struct{ Table *table.Table }

func (s Scores) Record(level string, points int) error { return s.Table.Insert(level, Score{points}) }
