//go:build linux || solaris

package term

import "golang.org/x/sys/unix"

const getModes, setModes = unix.TCGETS, unix.TCSETS
