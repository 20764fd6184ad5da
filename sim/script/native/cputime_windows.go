package native

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel32        = windows.NewLazySystemDLL("kernel32.dll")
	getThreadTimes  = kernel32.NewProc("GetThreadTimes")
	getProcessTimes = kernel32.NewProc("GetProcessTimes")
)

// threadTime returns how long the processor has run the calling thread.
func threadTime() time.Duration { return readTimes(getThreadTimes, windows.CurrentThread()) }

// processTime is the same for all threads together.
func processTime() time.Duration { return readTimes(getProcessTimes, windows.CurrentProcess()) }

func readTimes(get *windows.LazyProc, of windows.Handle) time.Duration {
	var created, ended, kernel, user int64 // in units of 100 ns
	_, _, _ = get.Call(uintptr(of),
		uintptr(unsafe.Pointer(&created)), uintptr(unsafe.Pointer(&ended)), uintptr(unsafe.Pointer(&kernel)), uintptr(unsafe.Pointer(&user)))
	return time.Duration(100 * (kernel + user))
}
