package codec

import (
	"go/types"
	"strings"
)

// QualifiedName returns "path.Name" for a named type, without type arguments, and "" for any other.
func QualifiedName(t types.Type) string {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok {
		return ""
	}
	obj := named.Obj()
	if obj.Pkg() == nil {
		return obj.Name()
	}
	if obj.Pkg().Path() == jsonExperiment+"/jsontext" {
		return "encoding/json/jsontext." + obj.Name()
	}
	return obj.Pkg().Path() + "." + obj.Name()
}

// jsonExperiment is the module in which encoding/json/v2 was developed, and which offers it to older versions of Go.
const jsonExperiment = "github.com/go-json-experiment/json"

// IsResource reports whether t is a well-known type whose insides are not the user's to fix.
// A path stops there; the verdict still comes from the codec.
func IsResource(t types.Type) bool {
	switch QualifiedName(t) {
	case "crypto/tls.Config", "crypto/tls.Conn", "database/sql.Conn", "database/sql.DB", "database/sql.Rows",
		"database/sql.Stmt", "database/sql.Tx", "log.Logger", "log/slog.Logger", "net.Dialer", "net.TCPConn",
		"net.TCPListener", "net.UDPConn", "net.UnixConn", "net/http.Client", "net/http.Request", "net/http.Response",
		"net/http.Server", "net/http.Transport", "os.File", "os.Process", "sync.Cond", "sync.Pool",
		"time.Ticker", "time.Timer":
		return true
	}
	return false
}

// IsLive reports whether t is an interface that stands for a live thing, or whose
// content hardly ever survives an encoder. Codecs give a verdict on it unseen.
func IsLive(t types.Type) bool {
	switch QualifiedName(t) {
	case "error", "context.Context", "crypto/cipher.AEAD", "crypto/cipher.Block", "crypto/elliptic.Curve",
		"hash.Hash", "io/fs.DirEntry", "io/fs.FileInfo", "net.Conn", "net.Listener", "net.PacketConn",
		"net/http.ResponseWriter", "reflect.Type", "sync.Locker":
		return true
	}
	return false
}

func isError(t types.Type) bool { return QualifiedName(t) == "error" }

// IsContext reports whether t is context.Context.
func IsContext(t types.Type) bool { return QualifiedName(t) == "context.Context" }

func isTime(t types.Type) bool { return QualifiedName(t) == "time.Time" }

// IsLock reports whether t is one of the types of package sync that make a goroutine wait.
func IsLock(t types.Type) bool {
	switch QualifiedName(t) {
	case "sync.Locker", "sync.Mutex", "sync.Once", "sync.RWMutex", "sync.WaitGroup":
		return true
	}
	return false
}

// IsMachinery reports whether t, or what it points to, is a lock, channel, func or resource:
// a part of the running program that nobody means to send.
func IsMachinery(t types.Type) bool {
	t = derefAll(t)
	switch QualifiedName(t) {
	case "context.Context", "net.Conn", "net.Listener", "net.PacketConn", "net/http.ResponseWriter":
		return true
	}
	return isChanOrFunc(t) || IsLock(t) || IsResource(t)
}

// IsEmptyMessage reports whether t is a protobuf message without fields. Those of its struct are the library's bookkeeping.
func IsEmptyMessage(t types.Type) bool {
	st, ok := as[*types.Struct](t)
	for i := 0; ok && i < st.NumFields(); i++ {
		if strings.Contains(st.Tag(i), "protobuf") {
			return false
		}
	}
	return ok && answersTo(types.NewPointer(t), "ProtoReflect")
}
