package databases

import (
	"cmp"
	"database/sql"
	"fmt"
	"strings"

	"gorm.io/datatypes"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type (
	doc[T any] struct {
		ID   int
		Data T `gorm:"type:jsonb"`
	}
	serialized[T any] struct {
		ID   int
		Data T `gorm:"type:jsonb;serializer:json"`
	}
	gobbed[T any] struct {
		ID  int
		Raw T `gorm:"type:bytes;serializer:gob"`
	}
	embedding struct {
		Inner serialized[func()] `gorm:"embedded"`
	}
	unwritten struct {
		ID      int
		Data    func()       `gorm:"->;serializer:json"`
		Skipped column[task] `gorm:"-"`
	}
	family struct {
		ID       int
		Children []child `gorm:"foreignKey:Parent"`
	}
	child struct {
		ID, Parent int
		Data       func() `gorm:"serializer:json"`
	}
)

// A bill is written, and cannot be read again.
type (
	bill  struct{ Sum cents }
	cents struct{ N int }
)

func (cents) MarshalText() ([]byte, error) { return []byte("0"), nil }

func (child) TableName() string { return "docs" }

// rejected names the cause where the server refuses an empty text. The types of datatypes drop the encoder's error and send that.
func rejected(err error) error {
	if err != nil && strings.Contains(err.Error(), "invalid input syntax for type json") {
		return fmt.Errorf("nothing was marshaled: %w", err)
	}
	return err
}

func runGorm(t trial.Trial, plain *sql.DB) {
	db := trial.Must(gorm.Open(postgres.New(postgres.Config{Conn: plain}), &gorm.Config{Logger: logger.Discard, AllowGlobalUpdate: true}))
	docs := func() *gorm.DB { return db.Table("docs") }
	all := func() *gorm.DB { return db.Table("docs").Where("id = 1") }
	stored := func() *gorm.DB { return db.Table("stored") }
	typed, rows := gorm.G[serialized[task]](db).Table("docs"), trial.Must(stored().Rows())
	defer rows.Close()
	rows.Next()
	t.Got(docs().Create(&serialized[task]{Data: newTask()}).Error)
	t.Got(docs().Save(&serialized[task]{Data: newTask()}).Error)
	t.Got(docs().CreateInBatches([]serialized[task]{{Data: newTask()}}, 1).Error)
	t.Got(docs().Where("false").FirstOrCreate(&serialized[task]{Data: newTask()}).Error)
	t.Got(docs().Create(&serialized[note]{}).Error)
	t.Got(docs().Create(&serialized[*task]{}).Error)
	t.Got(docs().Create(&serialized[func()]{}).Error)
	t.Got(docs().Create(&doc[datatypes.JSONType[note]]{}).Error)
	t.Got(docs().Create(&doc[column[task]]{Data: bad()}).Error)
	t.Got(docs().Create(&doc[*column[task]]{}).Error)
	t.Got(docs().Create(&doc[object]{Data: object{"k": newTask()}}).Error)
	t.Got(docs().Create(&doc[hidden]{}).Error)
	t.Got(docs().Create(map[string]any{"data": bad()}).Error)
	t.Got(docs().Create(&gobbed[values.Locked]{}).Error)
	t.Got(docs().Create(&gobbed[note]{}).Error)
	t.Got(docs().Create(&embedding{}).Error)
	t.Got(docs().Create(&unwritten{}).Error)
	t.Got(docs().Create(&family{}).Error)
	t.Got(docs().Create(&family{Children: []child{{}}}).Error)
	t.Got(rejected(docs().Create(&doc[datatypes.JSONType[task]]{Data: datatypes.NewJSONType(newTask())}).Error))
	t.Got(rejected(docs().Create(&doc[datatypes.JSONSlice[task]]{Data: datatypes.JSONSlice[task]{newTask()}}).Error))
	t.Got(all().Updates(serialized[task]{Data: newTask()}).Error)
	t.Got(all().UpdateColumns(serialized[task]{Data: newTask()}).Error)
	t.Got(all().Updates(serialized[func()]{ID: 1}).Error)
	t.Got(all().Update("data", bad()).Error)
	t.Got(all().UpdateColumn("data", bad()).Error)
	t.Got(all().Update("data", gorm.Expr("?", bad())).Error)
	t.Got(db.Exec("select ?::jsonb", bad()).Error)
	t.Got(db.Raw("select ?::jsonb", bad()).Scan(new(string)).Error)
	t.Got(docs().Where("data = ?", bad()).Find(new([]serialized[note])).Error)
	t.Got(stored().First(&serialized[task]{}).Error)
	t.Got(stored().Take(&serialized[task]{}).Error)
	t.Got(stored().Last(&serialized[task]{}).Error)
	t.Got(stored().Scan(&serialized[task]{}).Error)
	t.Got(stored().Find(&[]serialized[task]{}).Error)
	t.Got(stored().Find(new([]*doc[datatypes.JSONType[task]])).Error)
	t.Got(stored().Find(&[]serialized[note]{}).Error)
	t.Got(stored().FindInBatches(&[]serialized[task]{}, 2, func(*gorm.DB, int) error { return nil }).Error)
	t.Got(cmp.Or(docs().Create(&serialized[bill]{ID: 100}).Error, docs().First(&serialized[bill]{}, 100).Error))
	t.Got(db.ScanRows(rows, &serialized[task]{}))
	t.Got(typed.Create(ctx, &serialized[task]{Data: newTask()}))
	t.Got(typed.CreateInBatches(ctx, &[]serialized[task]{{Data: newTask()}}, 1))
	t.Got(trial.Second(typed.Updates(ctx, serialized[task]{ID: 1, Data: newTask()})))
	t.Got(trial.Second(typed.Where("true").Updates(ctx, serialized[task]{Data: newTask()})))
	t.Got(trial.Second(typed.Update(ctx, "raw", bad())))
	t.Got(trial.Second(typed.Where("true").Update(ctx, "raw", bad())))
}
