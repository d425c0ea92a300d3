package interpreter

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"

	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/testgame"
)

// The tests in this file hold the interpreter to the library's own.

// A runner runs a file with one interpreter or the other.
type runner func(*starlark.Thread, *syntax.File, starlark.StringDict) (starlark.StringDict, error)

func ours(limits Limits) runner {
	return func(host *starlark.Thread, file *syntax.File, known starlark.StringDict) (starlark.StringDict, error) {
		return Attach(context.Background(), host, limits).Run(file, known)
	}
}

func theirs(host *starlark.Thread, file *syntax.File, known starlark.StringDict) (starlark.StringDict, error) {
	program, err := starlark.FileProgram(file, known.Has)
	if err != nil {
		return nil, err
	}
	return program.Init(host, known)
}

// small limits are reached in a moment.
var small = Limits{Work: 50_000_000, Memory: 8 << 20}

func TestEveryBuiltinAndMethodOfTheLibraryHasAMeter(t *testing.T) {
	var functions []string
	for name, v := range starlark.Universe {
		if _, ok := v.(*starlark.Builtin); ok {
			functions = append(functions, name)
		}
	}
	check := func(kind string, names []string, meters map[string]meter) {
		slices.Sort(names)
		if metered := slices.Sorted(maps.Keys(meters)); !slices.Equal(names, metered) {
			t.Errorf("the library has the %s\n%v, and there are meters for\n%v", kind, names, metered)
		}
	}
	check("functions", functions, functionMeters)
	check("methods of a list", new(starlark.List).AttrNames(), listMeters)
	check("methods of a dict", new(starlark.Dict).AttrNames(), dictMeters)
	check("methods of a set", new(starlark.Set).AttrNames(), setMeters)
	check("methods of a string", starlark.String("").AttrNames(), stringMeters)
	check("methods of bytes", starlark.Bytes("").AttrNames(), bytesMeters)
	for _, source := range []string{"1", "1.0", "True", "None", "()", "range(1)", "len", "''.elems()", "''.codepoints()", "b''.elems()"} {
		v, err := starlark.EvalOptions(&syntax.FileOptions{}, new(starlark.Thread), "", source, nil)
		if _, has := v.(starlark.HasAttrs); has || err != nil {
			t.Errorf("%s has methods, and there are no meters for them: %v", source, err)
		}
	}
}

// transcript runs a script, and returns what it asserted and how it ended.
func transcript(run runner, source string) (lines []string) {
	file, err := Parse("test.star", source)
	if err != nil {
		return nil
	}
	file.Stmts = withoutForeign(file.Stmts)
	note := func(name string) starlark.Value {
		return starlark.NewBuiltin(name, func(host *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			if name == "fails" {
				result, err := starlark.Call(host, args[0], nil, nil)
				args = starlark.Tuple{starlark.String(fmt.Sprint(result, err))}
			}
			lines = append(lines, name+args.String())
			return starlark.None, nil
		})
	}
	assert := &starlarkstruct.Module{Name: "assert", Members: starlark.StringDict{}}
	for _, name := range []string{"eq", "ne", "true", "lt", "contains", "fails", "fail"} {
		assert.Members[name] = note(name)
	}
	freeze := starlark.NewBuiltin("freeze", func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		args[0].Freeze()
		return args[0], nil
	})
	host := &starlark.Thread{
		Print: func(_ *starlark.Thread, line string) { lines = append(lines, line) },
		Load: func(*starlark.Thread, string) (starlark.StringDict, error) {
			return starlark.StringDict{"assert": assert, "freeze": freeze}, nil
		},
	}
	_, err = guard.Get(func() (starlark.StringDict, error) { return run(host, file, nil) })
	return append(lines, fmt.Sprint(err))
}

// withoutForeign drops the statements that need the Go types of the library's own tests.
func withoutForeign(all []syntax.Stmt) []syntax.Stmt {
	foreign := map[string]bool{"hasfields": true, "fibonacci": true, "struct": true}
	return slices.DeleteFunc(all, func(s syntax.Stmt) (drop bool) {
		syntax.Walk(s, func(node syntax.Node) bool {
			name, ok := node.(*syntax.Ident)
			drop = drop || ok && foreign[name.Name]
			return true
		})
		if assignment, ok := s.(*syntax.AssignStmt); ok && drop {
			if name, ok := assignment.LHS.(*syntax.Ident); ok {
				foreign[name.Name] = true
			}
		}
		if function, ok := s.(*syntax.DefStmt); ok && drop {
			foreign[function.Name.Name] = true
		}
		return drop
	})
}

// wordedOtherwise matches the errors for which the interpreter has words of its own.
var wordedOtherwise = regexp.MustCompile(`excessive repeat|stack overflow|nil pointer|(set|difference|intersection): got . arguments|not found in module .*did you mean`)

// differences returns the lines of a script's transcript on which the interpreters differ.
func differences(source string) (all []string, compared int) {
	got, want := transcript(ours(Usual()), source), transcript(theirs, source)
	if len(got) != len(want) {
		return []string{fmt.Sprintf("got %d lines, want %d: %q", len(got), len(want), got[len(got)-1])}, 0
	}
	for i := range got {
		if got[i] != want[i] && !wordedOtherwise.MatchString(want[i]) {
			all = append(all, fmt.Sprintf("got  %.300s\nwant %.300s", got[i], want[i]))
		}
	}
	return all, len(got)
}

func TestTheLibrarysOwnTestsComeOutTheSame(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	folder, err := exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}", "go.starlark.net").Output()
	testgame.Must(t, err)
	total := 0
	for name := range strings.FieldsSeq("assign bool builtins bytes control dict float function function_param int list misc recursion set string tuple while") {
		file := testgame.ReadFile(t, filepath.Join(strings.TrimSpace(string(folder)), "starlark", "testdata", name+".star"))
		for chunk := range strings.SplitSeq(file, "\n---\n") {
			all, compared := differences(chunk)
			total += compared
			for _, difference := range all {
				t.Errorf("%s.star:\n%s", name, difference)
			}
		}
	}
	if total < 1500 {
		t.Errorf("only %d results were compared", total)
	}
}

var samples = []string{
	"None", "True", "0", "1", "-1", "2", "-7", "31", "40", "2147483647", "-2147483648", "(1 << 70)", "1.0", "-2.5", "float('nan')",
	"''", "'a'", "'b a,b  é\\n'", "','", "'%s %r'", "'%(a)s%%'", "'{} {!r}'", "'{0}{key}{{'", "b'ab'", "'aé'.elems()", "'aé'.codepoints()",
	"[]", "[3, 1, 2, 1]", "['b', 'a']", "[(1, 2), [3, 4]]", "[set([1]), set([2]), set([])]", "()", "(1, 'a')", "('a', 'b')", "((1, 2), (1.0, 3))",
	"{}", "{'a': 1, 2: [3]}", "{2: [3], 'a': 1.0}", "set([])", "set([2, 1])", "set([1.0, 3, 2])", "range(3)", "range(9, 0, -4)", "len", "(lambda x: -x)",
}

// randomStatement draws a statement on x, y and z, whose outcome is r.
func randomStatement(one func(...string) string) string {
	arguments := one("", "y", "y", "y", "y, z", "y, z", "y, z, 2", "y, key = z", "y, reverse = z", "*y", "**y", "z, *y", "b = y, **z")
	arithmetic := strings.Fields("+ - * / // % & | ^ << >>")
	switch one("operator", "update", "function", "method", "method", "own", "other") {
	case "operator":
		return "r = x " + one(append(arithmetic, "==", "!=", "<", "<=", ">", ">=", "in", "not in", "and", "or")...) + " y"
	case "update":
		return "r = x; r " + one(arithmetic...) + "= " + one("x", "y", "y")
	case "function":
		return "r = " + one(slices.Sorted(maps.Keys(functionMeters))...) + "(" + arguments + ")"
	case "method":
		kinds := map[string]map[string]meter{"[3, 1, 'a', 1]": listMeters, "{1: 2, 'a': 3}": dictMeters, "set([2, 1, 'a'])": setMeters}
		for _, text := range []string{"' a,b a,,é\\n'", "'{} {!r}'", "'{0}{key}{{'"} {
			kinds[text] = stringMeters
		}
		owner := one(slices.Sorted(maps.Keys(kinds))...)
		return "x = " + owner + "; r = x." + one(slices.Sorted(maps.Keys(kinds[owner]))...) + "(" + arguments + ")"
	case "own":
		parameters := one(": 0", "a: a", "a, b = 5: (a, b)", "*a: a", "**a: a", "a, *b, key = 1, **c: (a, b, key, c)", "a = 1, *, key: (a, key)")
		return "r = (lambda " + parameters + ")(" + arguments + ")"
	}
	return one("r = x[y]", "x[y] = z; r = 0", "x[y] += z; r = 0", "r = x[y:z]", "r = x[y::z]", "r = x[:y:z]", "r = x[y:z:-1]", "r, y = x",
		"r = -x", "r = ~x", "r = not x", "r = {x: 1, y: 2}", "r = {a: y for a in x if a != z}", "r = [a for a, b in x]", "r = x.kyes", "x.a = 1; r = 0")
}

func TestRandomStatementsComeOutTheSame(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	one := func(all ...string) string { return all[chance.IntN(len(all))] }
	for range 30_000 {
		source := fmt.Sprintf("x, y, z = %s, %s, %s\n%s\nprint(repr([r, x, y, z]))", one(samples...), one(samples...), one(samples...), randomStatement(one))
		if got := transcript(ours(small), source); strings.HasSuffix(got[len(got)-1], "was stopped") {
			continue // The library would try.
		}
		if all, _ := differences(source); all != nil {
			t.Errorf("%s\n%s", source, strings.Join(all, "\n"))
		}
	}
}
