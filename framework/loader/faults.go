package loader

import (
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
)

// failure is what a check has found. It hides its causes, so that a refusal among them is not taken
// for one of the command line, and the exit status is 1.
type failure struct{ said messages.Text }

func (f failure) Text() messages.Text { return f.said }
func (f failure) Error() string       { return f.said.Error() }

// faultJSON is a fault or a warning as check and test print it with --json. Programs rely on its keys.
type faultJSON struct {
	Message string `json:"message"`
	placeJSON
	Stack []placeJSON `json:"stack,omitempty"`
}

type placeJSON struct {
	Function string `json:"function,omitempty"`
	File     string `json:"file,omitempty"`
	Line     int    `json:"line,omitempty"`
}

func faultOf(err error) faultJSON {
	fault := faultJSON{Message: err.Error()}
	for _, frame := range guard.TraceOf(err) {
		fault.Stack = append(fault.Stack, placeJSON(frame))
	}
	if fault.Stack != nil {
		fault.File, fault.Line = fault.Stack[0].File, fault.Stack[0].Line
	}
	return fault
}

func faultsJSON(faults []error) []faultJSON {
	all := make([]faultJSON, len(faults))
	for i, fault := range faults {
		all[i] = faultOf(fault)
	}
	return all
}
