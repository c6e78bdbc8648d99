package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"pag/internal/lang"
	"pag/internal/solve"
	"pag/internal/solve/report"
)

// The exit statuses of pag solve, beyond the shared ones.
const (
	statusImpossible = 3
	statusUndecided  = 4
)

// The default budgets. A survey, of endings or of dead ends, tends to use all its time, so it gets less.
const (
	defaultSolveTime   = time.Minute
	defaultSurveyTime  = 20 * time.Second
	defaultSolveMemory = 1 << 30
)

var (
	useSolve  = lang.Text{En: "solve [flags] GAME", Es: "solve [opciones] JUEGO"}
	helpSolve = lang.Text{
		En: "Find the way through a game, and its dead ends",
		Es: "Busca cómo terminar un juego, y sus callejones sin salida",
	}
	longSolve = lang.Text{
		En: `Find the way through a game, and print its commands for pag run to replay with the same
--seed (default: 1) or --dice. The goal is advgen's Win. For a .sce with no goal, list each ending.

Exit status: 0 solved, 3 proved impossible, 4 out of budget, 1 error, 2 wrong command line.`,
		Es: `Busca cómo terminar un juego y escribe las órdenes, que pag run reproduce con la misma
--seed (por omisión, 1) o --dice. El objetivo es el Win de advgen. En un .sce sin objetivo, lista cada final.

Estado de salida: 0 resuelto, 3 imposible, 4 sin tiempo o memoria, 1 error, 2 línea de órdenes incorrecta.`,
	}
	helpGoal = lang.Text{
		En: "the goal is a `CONDITION` in the game's language, such as 'EQ 30 100'",
		Es: "el objetivo es una `CONDICIÓN` en el lenguaje del juego, como 'EQ 30 100'",
	}
	helpGoalText = lang.Text{
		En: "the goal is that the game prints `TEXT`",
		Es: "el objetivo es que el juego escriba `TEXTO`",
	}
	helpDeadEnds = lang.Text{
		En: "list the commands after which the goal can no longer be reached",
		Es: "lista las órdenes tras las que ya no se puede alcanzar el objetivo",
	}
	helpSolveTime = lang.Text{
		En: "search for at most `TIME`, such as 90s or 5m (default: 1m; 20s for dead ends or more endings)",
		Es: "busca como mucho durante `TIEMPO`, como 90s o 5m (por omisión, 1m; 20s para callejones o más finales)",
	}
	helpSolveMemory = lang.Text{
		En: "use at most `SIZE` of memory, such as 500MB or 4GB (default: 1GiB)",
		Es: "usa como mucho `TAMAÑO` de memoria, como 500MB o 4GB (por omisión, 1GiB)",
	}
	msgBadTime = lang.Text{
		En: "it must be a time above 0, such as 30s or 5m",
		Es: "debe ser un tiempo mayor que 0, como 30s o 5m",
	}
	msgBadMemory = lang.Text{
		En: "it must be a size above 0, such as 500MB or 4GB",
		Es: "debe ser un tamaño mayor que 0, como 500MB o 4GB",
	}
	msgTwoGoals  = lang.Text{En: "give --goal or --goal-text, not both", Es: "indica --goal o --goal-text, no ambos"}
	msgEmptyGoal = lang.Text{En: "the goal is empty", Es: "el objetivo está vacío"}
	msgSearching = lang.Text{
		En: "Searching: %ds of %ds, %d turns, %d positions, %d found",
		Es: "Buscando: %ds de %ds, %d turnos, %d posiciones, %d hallazgos",
	}
)

// solveFlags are the flags of pag solve.
type solveFlags struct {
	*playFlags
	goal, goalText string
	deadEnds       bool
	time           time.Duration
	memory         int64
}

func (a *app) solveCommand() *cobra.Command {
	flags := solveFlags{memory: defaultSolveMemory}
	command := &cobra.Command{
		Use:   a.say(useSolve),
		Short: a.say(helpSolve),
		Long:  a.say(longSolve),
		Example: "pag solve futile.adv | pag run --seed 1 futile.adv\npag solve --goal 'EQ 30 100' game.sce\n" +
			"pag solve --dead-ends futile.adv",
		Args: oneGame,
		RunE: func(_ *cobra.Command, args []string) error { return a.solve(args[0], flags) },
	}
	set := command.Flags()
	set.Func("goal", a.say(helpGoal), notBlank(&flags.goal))
	set.Func("goal-text", a.say(helpGoalText), notBlank(&flags.goalText))
	set.BoolVar(&flags.deadEnds, "dead-ends", false, a.say(helpDeadEnds))
	set.Func("time", a.say(helpSolveTime), flags.setTime)
	set.Func("memory", a.say(helpSolveMemory), flags.setMemory)
	flags.playFlags = a.addPlayFlags(command)
	a.addIncludeFlag(command)
	return command
}

func notBlank(goal *string) func(string) error {
	return func(text string) error {
		if *goal = norm.NFC.String(strings.TrimSpace(text)); *goal == "" {
			return msgEmptyGoal.With()
		}
		return nil
	}
}

// withUnit adds a unit to a bare number.
func withUnit(text, unit string) string {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		return text + unit
	}
	return text
}

func (f *solveFlags) setTime(text string) (err error) {
	if f.time, err = time.ParseDuration(withUnit(text, "s")); err != nil || f.time <= 0 {
		return msgBadTime.With()
	}
	return nil
}

func (f *solveFlags) setMemory(text string) error {
	size, err := humanize.ParseBytes(withUnit(text, "MiB"))
	if f.memory = int64(size); err != nil || f.memory <= 0 {
		return msgBadMemory.With()
	}
	return nil
}

func (a *app) solve(path string, flags solveFlags) error {
	if flags.goal != "" && flags.goalText != "" {
		return usageError(msgTwoGoals)
	}
	loaded, err := a.loadWithGoal(path, flags.goal)
	if err != nil {
		return err
	}
	options := solve.Options{
		Play: flags.options, Goal: loaded.Goal, GoalText: flags.goalText,
		DeadEnds: flags.deadEnds, Memory: flags.memory,
	}
	if !flags.seeded {
		options.Play.Seed = 1
	}
	// The collector's limit leaves out the program's own code, and it may overshoot a little.
	const outsideHeap = 16 << 20
	limit := max(flags.memory-flags.memory/20, solve.WorkerMemory) - outsideHeap
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(limit))
	solver, err := solve.New(loaded.Game, options)
	if err != nil {
		return exitError{statusUsage, err}
	}
	search := report.Search{Game: loaded.Game, Options: options, Endings: solver.SeeksEndings()}
	budget := cmp.Or(flags.time, defaultSolveTime)
	enough := budget
	if flags.time == 0 && flags.deadEnds {
		budget = defaultSurveyTime
	} else if flags.time == 0 && search.Endings {
		enough = defaultSurveyTime
	}
	if search.Result, search.Interrupted, err = a.search(solver, budget, enough); err != nil {
		return err
	}

	text := report.New(search, a.language)
	if _, err := io.WriteString(a.stdout, text.Out); err != nil {
		return err
	}
	fmt.Fprint(a.stderr, text.Notes)
	switch search.Verdict {
	case solve.Impossible:
		return exitError{status: statusImpossible}
	case solve.Undecided:
		return exitError{status: statusUndecided}
	default:
		return nil
	}
}

// search runs a solver until it is done, its time is up or the user presses Ctrl-C. A second Ctrl-C ends the program.
// If it has found something once enough time has passed, it stops then.
func (a *app) search(solver *solve.Solver, budget, enough time.Duration) (*solve.Result, bool, error) {
	signalled, restore := signal.NotifyContext(context.Background(), os.Interrupt)
	defer restore()
	context.AfterFunc(signalled, restore)
	ctx, cancel := context.WithTimeout(signalled, budget)
	defer cancel()
	if enough < budget {
		defer time.AfterFunc(enough, func() {
			if solver.Progress().Found > 0 {
				cancel()
			}
		}).Stop()
	}

	var progress sync.WaitGroup
	done := make(chan struct{})
	if isTerminal(a.stderr) {
		progress.Go(func() { a.showProgress(solver, budget, done) })
	}
	result, err := solver.Run(ctx)
	close(done)
	progress.Wait()
	return result, signalled.Err() != nil, err
}

// showProgress keeps one line of the terminal up to date, and blanks it when done is closed.
func (a *app) showProgress(solver *solve.Solver, budget time.Duration, done <-chan struct{}) {
	const interval, echoedInterrupt = 250 * time.Millisecond, len("^C")
	start, ticks, width := time.Now(), time.Tick(interval), 0
	for {
		select {
		case <-ticks:
			now := solver.Progress()
			line := a.say(msgSearching.With(
				int(time.Since(start).Seconds()), int(budget.Seconds()),
				now.Turns, now.Positions, now.Found+now.DeadEnds))
			width = max(width, len(line))
			fmt.Fprintf(a.stderr, "\r%-*s", width, line)
		case <-done:
			if width > 0 {
				fmt.Fprintf(a.stderr, "\r%*s\r", width+echoedInterrupt, "")
			}
			return
		}
	}
}
