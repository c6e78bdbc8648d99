// Command pag plays, checks, tests, solves and exports text adventures written for Paguaglús, Superglús and advgen.
package main

import (
	"os"

	"pag/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
