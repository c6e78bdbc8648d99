package autosave

import "sync"

// writer stores the versions of one file in the background. If the disk falls behind, it skips to the latest.
type writer struct {
	store func(data []byte) error

	mutex   sync.Mutex
	next    []byte
	waiting bool          // next has yet to be stored
	idle    chan struct{} // closed when nothing is left to store; nil when no goroutine is at work
	err     error         // how the last attempt turned out
}

// put asks for a version to be stored, and returns a channel that is closed once that has been tried.
func (w *writer) put(data []byte) <-chan struct{} {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.next, w.waiting = data, true
	if w.idle == nil {
		w.idle = make(chan struct{})
		go w.work()
	}
	return w.idle
}

func (w *writer) work() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for w.waiting {
		data := w.next
		w.waiting = false
		w.mutex.Unlock()
		err := w.store(data)
		w.mutex.Lock()
		w.err = err
	}
	close(w.idle)
	w.idle = nil
}

// failure returns why the last attempt failed, if it did.
func (w *writer) failure() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.err
}
