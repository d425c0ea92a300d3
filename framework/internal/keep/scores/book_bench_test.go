package scores

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/testgame"
)

// eachSize runs a benchmark on two sizes of file, to show that it grows in step.
func eachSize(b *testing.B, settings int, run func(*testing.B, Book)) {
	for _, count := range []int{10_000, 100_000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			random := rand.New(rand.NewPCG(4, 4))
			var file strings.Builder
			file.WriteString(table.Head())
			for i := range count {
				s := another("Player " + strconv.Itoa(i%50))
				s.Time = time.Duration(random.IntN(999_000)) * time.Millisecond
				s.Setting = options.Setting(fmt.Sprintf("length=%d, paint=r", 2+random.IntN(settings)))
				file.WriteString(s.row())
			}
			book := newBook(b)
			book.write(b, file.String())
			b.ReportAllocs()
			run(b, book)
		})
	}
}

func loadAndGroup(b *testing.B, book Book) {
	for b.Loop() {
		book.mustLoad(b).Groups()
	}
}

// BenchmarkLoadAndGroup is the work behind opening the Scores dialog.
func BenchmarkLoadAndGroup(b *testing.B) { eachSize(b, 6, loadAndGroup) }

func BenchmarkLoadAndGroupManySettings(b *testing.B) { eachSize(b, 999, loadAndGroup) }

func BenchmarkAdd(b *testing.B) {
	eachSize(b, 6, func(b *testing.B, book Book) {
		for b.Loop() {
			testgame.Must(b, book.Add(b.Context(), another("Ann"), record.Record{}))
		}
	})
}
