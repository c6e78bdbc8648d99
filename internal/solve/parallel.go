package solve

import (
	"context"
	"sync"
	"time"
)

// inOrder runs the jobs numbered 0, 1, 2 and so on, several at once, and passes their results to take in that order.
// It stops when job returns nil, when take returns false, or once the context has ended and the jobs under way have
// been taken. job is called on one goroutine, and take on the caller's.
func inOrder[T any](ctx context.Context, workers int, job func(number int) func(context.Context) T, take func(T) bool) {
	// Jobs may run this far ahead of a slow one, which bounds the results that wait.
	const lead = 8
	ctx, cancel := context.WithCancel(ctx)
	var group sync.WaitGroup
	defer group.Wait()
	defer cancel()

	results, running := make(chan chan T, lead*workers), make(chan struct{}, workers)
	group.Go(func() {
		defer close(results)
		for number := 0; ; number++ {
			running <- struct{}{}
			work, result := job(number), make(chan T, 1)
			if work == nil || number > 0 && ctx.Err() != nil {
				return
			}
			group.Go(func() {
				result <- work(ctx)
				<-running
			})
			results <- result
		}
	})
	for result := range results {
		if !take(<-result) {
			break
		}
	}
	cancel()
	for range results {
		continue // the goroutine above may be waiting to send
	}
}

// eachInParallel calls work for each number below count, and passes the results to take in order.
func eachInParallel[T any](
	ctx context.Context, workers, count int, work func(context.Context, int) T, take func(int, T),
) {
	taken := 0
	inOrder(ctx, workers, func(number int) func(context.Context) T {
		if number >= count {
			return nil
		}
		return func(ctx context.Context) T { return work(ctx, number) }
	}, func(result T) bool {
		take(taken, result)
		taken++
		return true
	})
}

// withHalfTheTime returns a context that ends half-way to another's deadline, if that has one.
func withHalfTheTime(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return context.WithTimeout(ctx, time.Until(deadline)/2)
	}
	return context.WithCancel(ctx)
}

// withGrace returns a context for tidying up what a search has found. It lasts a moment longer than the search's.
func withGrace(ctx context.Context) (context.Context, context.CancelFunc) {
	const grace = 500 * time.Millisecond
	later, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })
	return later, func() {
		stop()
		cancel()
	}
}
