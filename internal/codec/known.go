package codec

import "go/types"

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
	return obj.Pkg().Path() + "." + obj.Name()
}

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
