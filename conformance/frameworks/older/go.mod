module github.com/serialvet/serialvet/conformance/frameworks/older

go 1.26.0

replace (
	github.com/serialvet/serialvet => ../../../
	github.com/serialvet/serialvet/conformance => ../../
	github.com/serialvet/serialvet/conformance/frameworks => ../
	github.com/serialvet/serialvet/inspect => ../../../inspect
)

// Each release is on the other side of a rule from the one that the module frameworks requires.
replace (
	github.com/hashicorp/go-msgpack => github.com/hashicorp/go-msgpack v1.1.5
	github.com/redis/go-redis/v9 => github.com/redis/go-redis/v9 v9.23.0
	google.golang.org/protobuf => google.golang.org/protobuf v1.34.2
	k8s.io/klog/v2 => k8s.io/klog/v2 v2.90.1
	sigs.k8s.io/yaml => sigs.k8s.io/yaml v1.4.0
)

require github.com/serialvet/serialvet/conformance/frameworks v0.0.0-00010101000000-000000000000

require (
	github.com/alicebob/miniredis/v2 v2.40.0 // indirect
	github.com/cespare/xxhash/v2 v2.3.0 // indirect
	github.com/go-json-experiment/json v1.27.2 // indirect
	github.com/go-logr/logr v1.4.4 // indirect
	github.com/hashicorp/go-msgpack v0.5.5 // indirect
	github.com/redis/go-redis/v9 v9.24.0 // indirect
	github.com/serialvet/serialvet v0.0.0-00010101000000-000000000000 // indirect
	github.com/serialvet/serialvet/conformance v0.0.0-00010101000000-000000000000 // indirect
	github.com/yuin/gopher-lua v1.1.1 // indirect
	go.uber.org/atomic v1.12.0 // indirect
	golang.org/x/mod v0.43.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/tools v0.53.0 // indirect
	google.golang.org/protobuf v1.36.12-0.20260120151049-f2248ac996af // indirect
	k8s.io/klog/v2 v2.140.0 // indirect
	sigs.k8s.io/yaml v1.6.0 // indirect
)

replace github.com/go-json-experiment/json => github.com/go-json-experiment/json v0.0.0-20250813024750-ebf49471dced
