package quit

import (
	"os"
	"os/signal"
	"syscall"
)

// Stopped is the error with which a signal ends JSON mode or piped play.
type Stopped struct{ Signal os.Signal }

func (s Stopped) Error() string { return s.Signal.String() }

// Listen hands each signal that would end the program to take, on a goroutine of its own, until
// stop is called. After the first that is final, another ends a program that is stuck.
func Listen(isFinal func(os.Signal) bool, take func(os.Signal)) (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		for received := range signals {
			if isFinal(received) {
				signal.Stop(signals)
			}
			take(received)
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
