package pictures

import (
	"image"
	"os"
	"strconv"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func largeRed(t *testing.T) string {
	return encoded(t, "jpeg", painted(600, 600, image.Rect(0, 0, 600, 600)))
}

// employ gives a set a courier, and returns a function that waits for its next delivery.
func employ(t *testing.T, set *Set) (await func() []error) {
	testgame.Deadline(t)
	posted, last := make(chan func(), 1), []error(nil)
	set.Employ(Courier{Post: func(work func()) { posted <- work }, Arrived: func(problems []error) { last = problems }})
	return func() []error {
		(<-posted)()
		return last
	}
}

func TestALargePictureArrivesAfterItIsAskedFor(t *testing.T) {
	dir := t.TempDir()
	testgame.WriteFile(t, dir, "PieceImages/flag.jpg", largeRed(t))
	set, _ := Load(dir, builtinBlue(t))
	await := employ(t, set)
	before := sketch(set.Piece("", "flag"), 1, 1)
	problems := await()
	if after := sketch(set.Piece("", "flag"), 1, 1); before != "B" || after != "R" || problems != nil {
		t.Errorf("got %s and then %s, %v", before, after, problems)
	}
}

func TestOnlyALargePictureInUseIsFoundDamaged(t *testing.T) {
	dir, whole := t.TempDir(), largeRed(t)
	testgame.WriteFile(t, dir, "PieceImages/flag.jpg", whole[:len(whole)/2])
	testgame.WriteFile(t, dir, "PieceImages/holiday.jpg", whole[:len(whole)/2])
	set, early := Load(dir, builtinBlue(t))
	await := employ(t, set)
	set.Piece("", "flag")
	late := await()
	if early != nil || len(late) != 1 || sketch(set.Piece("", "flag"), 1, 1) != "B" {
		t.Fatalf("got %v and then %v", early, late)
	}
	testgame.WantError(t, late[0], "flag.jpg: the picture is damaged")
}

func TestAVariantComesBeforeTheOrdinaryPieces(t *testing.T) {
	dir := t.TempDir()
	testgame.WriteFile(t, dir, "PieceImages/classic/flag.png", encoded(t, "png", allRed()))
	testgame.WriteFile(t, dir, "PieceImages/classic/mine.png", "junk")
	set, _ := Load(dir, builtinBlue(t))
	await := employ(t, set)
	if got := sketch(set.Piece("classic", "flag"), 1, 1) + sketch(set.Piece("classic", "mine"), 1, 1) + sketch(set.Piece("", "flag"), 1, 1); got != "RBB" {
		t.Errorf("got %s", got)
	}
	testgame.WantError(t, await()[0], "mine.png: it is not a picture")
}

func TestAHugePictureIsDecodedOnceAndThenReadFromItsCopy(t *testing.T) {
	dir, huge := t.TempDir(), []byte(encoded(t, "png", image.NewGray(image.Rect(0, 0, 4000, 2000))))
	want := func(drawn string) {
		t.Helper()
		picture, err := Cache(dir).decode(huge, 16)
		if got := sketch(picture, 1, 1); err != nil || got != drawn {
			t.Fatalf("got %s, %v, want %s", got, err, drawn)
		}
	}
	want("B")
	copies, _ := os.ReadDir(dir)
	if len(copies) != 1 {
		t.Fatalf("the cache holds %v", copies)
	}
	testgame.WriteFile(t, dir, copies[0].Name(), encoded(t, "png", allRed()))
	want("R")
	testgame.WriteFile(t, dir, copies[0].Name(), "damaged")
	want("B")
}

func TestTheCacheKeepsFewCopies(t *testing.T) {
	dir := t.TempDir()
	for i := range mostCopies + 3 {
		testgame.WriteFile(t, dir, strconv.Itoa(i)+copySuffix, "")
	}
	Cache(dir).prune()
	if left, _ := os.ReadDir(dir); len(left) != mostCopies {
		t.Errorf("%d are left", len(left))
	}
}
