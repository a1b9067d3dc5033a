package clients

import (
	"io"
	"net/http"

	"github.com/elastic/go-elasticsearch/v7/esutil"
	"github.com/meilisearch/meilisearch-go"
	"github.com/opensearch-project/opensearch-go/v2/opensearchutil"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type selfWritten struct{ Done chan int }

func (selfWritten) EncodeJSON(w io.Writer) error { return trial.Second(io.WriteString(w, "{}")) }

func indexed(add func(meilisearch.IndexManager) error) error {
	return received(http.StatusAccepted, func(url string) error { return add(meilisearch.New(url).Index("i")) })
}

func runSearch(t trial.Trial) {
	t.Got(trial.Second(io.ReadAll(esutil.NewJSONReader(values.NewJob()))))
	t.Got(trial.Second(io.ReadAll(esutil.NewJSONReader(plain()))))
	t.Got(trial.Second(io.ReadAll(esutil.NewJSONReader(selfWritten{}))))
	t.Got(trial.Second(io.ReadAll(opensearchutil.NewJSONReader(values.NewJob()))))
	t.Got(trial.Second(io.ReadAll(opensearchutil.NewJSONReader(plain()))))
	t.Got(trial.Second(io.ReadAll(opensearchutil.NewJSONReader(selfWritten{}))))
	t.Got(indexed(func(i meilisearch.IndexManager) error {
		return trial.Second(i.AddDocuments(ctx, []values.Job{values.NewJob()}, nil))
	}))
	t.Got(indexed(func(i meilisearch.IndexManager) error {
		return trial.Second(i.AddDocumentsInBatches(ctx, []values.Job{values.NewJob()}, 1, nil))
	}))
	t.Got(indexed(func(i meilisearch.IndexManager) error {
		return trial.Second(i.UpdateDocuments(ctx, []values.Job{values.NewJob()}, nil))
	}))
	t.Got(indexed(func(i meilisearch.IndexManager) error {
		return trial.Second(i.UpdateDocumentsInBatches(ctx, []values.Job{values.NewJob()}, 1, nil))
	}))
	t.Got(indexed(func(i meilisearch.IndexManager) error {
		return trial.Second(i.AddDocuments(ctx, []values.Plain{plain()}, nil))
	}))
}
