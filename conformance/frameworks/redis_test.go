package frameworks

import (
	"context"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/alicebob/miniredis/v2"
	redis6 "github.com/go-redis/redis"
	redis7 "github.com/go-redis/redis/v7"
	redis8 "github.com/go-redis/redis/v8"
	redis9 "github.com/redis/go-redis/v9"

	"github.com/serialvet/serialvet/internal/formats/codec"
	"github.com/serialvet/serialvet/internal/formats/model"
)

// isRedisCommand reports whether TestRedisCommands tries a row. The commands are too many to spell each one out.
func isRedisCommand(row model.Row) bool {
	return strings.Contains(row.Package, "/go-redis/") && (strings.HasPrefix(row.Name, "Client.") || strings.HasPrefix(row.Name, "Cmdable."))
}

// TestRedisCommands calls each command, to see that it encodes the argument that its row names, and spreads what the row says.
func TestRedisCommands(t *testing.T) {
	address := miniredis.RunT(t).Addr()
	v6, v7 := redis6.NewClient(&redis6.Options{Addr: address}), redis7.NewClient(&redis7.Options{Addr: address})
	v8, v9 := redis8.NewClient(&redis8.Options{Addr: address}), redis9.NewClient(&redis9.Options{Addr: address})
	clients := map[string]reflect.Value{}
	for _, client := range []interface{ Close() error }{v6, v7, v8, v9} {
		t.Cleanup(func() { _ = client.Close() })
		clients[reflect.TypeOf(client).Elem().PkgPath()] = reflect.ValueOf(client)
	}
	for _, library := range model.Frameworks() {
		for _, row := range library.Rows {
			if isRedisCommand(row) {
				_, name, _ := strings.Cut(row.Name, ".")
				checkCommand(t, row, clients[row.Package].MethodByName(name))
			}
		}
	}
}

func checkCommand(t *testing.T, row model.Row, command reflect.Value) {
	list := []string{"a", "b"}
	if !rejects(command, row.Param, []chan int{nil}) {
		t.Errorf("%s.%s accepts channels as argument %d", row.Package, row.Name, row.Param)
	}
	takesList := row.Part == model.Spread || row.Codec == codec.JSON
	if rejects(command, row.Param, list) == takesList {
		t.Errorf("%s.%s: that it takes a list alone should be %t", row.Package, row.Name, takesList)
	}
	takesMap := row.Mode&codec.RedisOnlyLists == 0
	if row.Part == model.Spread && row.Codec == codec.Redis && rejects(command, row.Param, map[string]string{"a": "b"}) == takesMap {
		t.Errorf("%s.%s: that it takes a map alone should be %t", row.Package, row.Name, takesMap)
	}
	if row.Part == model.Spread && !rejects(command, row.Param, "a", list) {
		t.Errorf("%s.%s accepts a list among other values", row.Package, row.Name)
	}
}

var encodingError = regexp.MustCompile(`can't marshal|unsupported type`)

// rejects reports whether a command cannot encode the values in one parameter, while the others are harmless.
func rejects(command reflect.Value, param int, values ...any) bool {
	var args []reflect.Value
	for i := range command.Type().NumIn() {
		switch t := command.Type().In(i); {
		case i == param && t.Kind() == reflect.Map:
			args = append(args, reflect.ValueOf(map[string]any{"field": values[0]}))
		case i == param:
			for _, v := range values {
				args = append(args, reflect.ValueOf(v))
			}
		case t == reflect.TypeFor[context.Context]():
			args = append(args, reflect.ValueOf(context.Background()))
		case t.Kind() == reflect.Pointer:
			args = append(args, reflect.New(t.Elem()))
		default:
			args = append(args, reflect.Zero(t))
		}
	}
	err := command.Call(args)[0].Interface().(interface{ Err() error }).Err()
	return err != nil && encodingError.MatchString(err.Error())
}
