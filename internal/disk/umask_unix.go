//go:build unix

package disk

import (
	"io/fs"
	"sync"
	"syscall"
)

// umask returns the permissions that the user withholds from new files. The only way to read them is to set them, so
// for that moment they are the strictest that leave the user's own alone.
var umask = sync.OnceValue(func() fs.FileMode {
	mask := syscall.Umask(0o077)
	syscall.Umask(mask)
	return fs.FileMode(mask)
})
