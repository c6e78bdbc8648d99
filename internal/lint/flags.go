package lint

import "pag/engine/ir"

// checkFlags reports the conditions that wait for a value that their flag is never given.
func (c checker) checkFlags() {
	for i, flag := range c.game.Flags {
		number := int32(i)
		tests := c.tests[number]
		switch {
		case len(tests) == 0 || flag.Use != ir.AuthorFlag && flag.Use != ir.TimerFlag:
		case !c.settable[number]:
			c.warn(tests[0].Pos, warnFlagNeverSet, c.flag(number))
		case !c.flow.hasCopies(flagCell(number)):
			c.checkValues(number, tests)
		}
	}
}

// checkValues reports, once each, the comparisons that none of a flag's values passes.
func (c checker) checkValues(flag int32, tests []step) {
	values, reported := c.possible(copyOf(flagCell(flag))), map[claim]bool{}
	for _, test := range tests {
		for _, claim := range test.claims {
			if claim.cell != flagCell(flag) || claim.term.Kind != ir.Literal || reported[claim] {
				continue
			}
			if !values.meets(passing(claim.op, claim.term.Value)) {
				reported[claim] = true
				c.warn(test.Pos, warnValueNeverSet, test.Spelling, c.flag(flag), listOf(values, spanName))
			}
		}
	}
}
