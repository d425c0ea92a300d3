package cell

import "testing"

func TestATextStaysText(t *testing.T) {
	for name, want := range map[string]string{
		"Ada": "Ada", "Жук, 2": "Жук, 2", "=1+1": "'=1+1", "007": "'007", " @x": "' @x", "TRUE": "'TRUE", "May 5": "'May 5", "May": "May",
		"a; =b": "a; '=b", "a\tb": `a\tb`, "": "",
	} {
		if got := Text(name); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}
