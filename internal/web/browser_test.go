package web

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pag/internal/testenv"
)

// TestBrowser plays in headless Chromium. The cases share one browser, as it is slow to start.
func TestBrowser(t *testing.T) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // it will not start as root otherwise
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	defer release()
	ctx, quit := chromedp.NewContext(allocator)
	defer quit()
	check(chromedp.Do(ctx))

	for name, test := range map[string]func(*testing.T, browser){
		"pictures": testPictures, "reload": testReload, "rewind": testRewind, "timeout": testTimeout,
		"markup": testMarkup, "keys": testKeyboard, "clear": testClear, "sound": testSound, "colours": testColours,
		"saves": testSaves, "phone": testPhone, "connection": testLostConnection,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser{ctx}) })
	}
}

type browser struct{ ctx context.Context }

// tab is an open page. Its test fails if a script throws, or if anything breaks the page's policy.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func (b browser) open(s *site) tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	p, messages := tab{s.t, ctx}, chromedp.Console(ctx)
	var listening sync.WaitGroup
	listening.Go(func() {
		for message, err := range messages {
			breaksPolicy := strings.Contains(message.Text, "Security Policy")
			if err == nil && (message.Type == chromedp.ConsoleException || breaksPolicy) {
				p.t.Errorf("in the page: %s", message.Text)
			}
		}
	})
	s.t.Cleanup(func() {
		closeTab()
		listening.Wait()
	})
	p.do(chromedp.EmulateViewport(1280, 800), chromedp.Navigate(s.url))
	p.await(`$("#command").placeholder`)
	return p
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
}

// evaluate gives the value of some JavaScript as a string. In it, $ finds an element and box measures one.
func (p tab) evaluate(expression string) (string, error) {
	return chromedp.Run(p.ctx, chromedp.Evaluate[string](`{
		const $ = (selector) => document.querySelector(selector), box = (selector) => $(selector).getBoundingClientRect();
		String(`+expression+`) }`))
}

// await waits until a condition holds.
func (p tab) await(format string, args ...any) {
	p.t.Helper()
	condition, polls := fmt.Sprintf(format, args...), time.NewTicker(10*time.Millisecond)
	defer polls.Stop()
	for start := time.Now(); ; <-polls.C {
		holds, err := p.evaluate("Boolean(" + condition + ")")
		if holds == "true" {
			return
		}
		if time.Since(start) > patience {
			text, _ := p.evaluate(`document.body.innerText + "\nfield: " + $("#command").value`)
			p.t.Fatalf("never true: %s (%v)\n%s", condition, err, text)
		}
	}
}

func (p tab) see(selector, text string) {
	p.t.Helper()
	p.await(`$(%q).textContent.includes(%q)`, selector, text)
}

func (p tab) press(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}

func (p tab) click(selector string) {
	p.t.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

// play types a command wherever the focus is, and waits for a text of its response.
func (p tab) play(command, response string) {
	p.t.Helper()
	before := must(p.evaluate(`$("#story").textContent.length`))
	p.press(command + kb.Enter)
	p.await(`$("#story").textContent.slice(%s).includes(%q)`, before, response)
}

func testPictures(t *testing.T, b browser) {
	p := b.open(serveGallery(t))
	p.await(`$("#frame img").naturalWidth == 80 && box("#frame").height > 300`)
	p.await(`box("#picture").bottom <= box("#story").top`)
	p.play("hang", "Hung.")
	// The overlay is 8 by 4, at 20, 10 of a picture that is 80 by 40.
	p.await(`(([all, part]) => [(part.x - all.x) / all.width, (part.y - all.y) / all.height, part.width / all.width])
		([box("#frame"), box("#frame img + img")]).map((share) => share.toFixed(2)).join() == "0.25,0.25,0.10"`)
	p.await(`Math.round(100 * box("#picture").height / box("#play").height) == 30 && $("#story img").naturalWidth == 8`)
	p.play("north", "garden")
	p.await(`$("#frame").children.length == 1 && $("#frame img").naturalWidth == 60`)
	p.press("blind" + kb.Enter)
	p.await(`$("#picture").hidden`)
}

func testReload(t *testing.T, b browser) {
	p := b.open(serveGallery(t, withDebugger))
	p.play("count", "Counted: 1")
	p.play("north", "overgrown")
	p.press("cou")
	edit(t, "overgrown", "newly weeded")
	p.see("#story", "newly weeded")
	p.see("#map .here", "weeded")

	edit(t, "LOOK _ DESC", "LOOK _ DESK")
	p.see("#faults:not([hidden]) .error pre", "LOOK _ DESK")
	p.see("#status", "old version")
	p.press("nt" + kb.Enter)
	p.see("#story", "Counted: 2")

	edit(t, "LOOK _ DESK", "LOOK _ DESC")
	p.await(`!$("#faults .error") && $("#faults .fault pre") && !$("#status").textContent && !$("#trace").hidden`)
}

func testRewind(t *testing.T, b browser) {
	p := b.open(serveGallery(t, withDebugger))
	p.play("count", "Counted: 1")
	p.play("north", "garden")
	p.play("count", "Counted: 2")
	p.await(`$("#map .here").id == "room-1"`)
	p.see("#trace .ran", "PLUS 100 1")
	const counter = `$('#flags [aria-label$=" 100"]')`

	p.click("#turns li:nth-child(2) button")
	p.await(`$("#map .here").id == "room-0" && $("#frame img").naturalWidth == 80 && %s.value == 1`, counter)
	p.press(kb.ArrowDown + kb.Enter)
	p.await(`$("#map .here").id == "room-1" && $("#turns [aria-current]").textContent == "2 north"`)
	p.press(kb.Home + kb.Enter)
	p.await(`$("#undo").ariaDisabled == "true"`)
	p.play("count", "Counted: 1")
	p.await(`$("#turns").children.length == 2`)

	p.click("#flags-tab")
	p.click(`#flags [aria-label$=" 100"]`)
	p.press(kb.Home + "4" + kb.Enter + kb.Escape)
	p.play("count", "Counted: 42")
}

func testTimeout(t *testing.T, b browser) {
	s := serveGallery(t)
	p := b.open(s)
	p.press("cou")
	s.enter("wind", "hurry") // from elsewhere, so that the word is certain to be half typed
	p.see("#story", "The clock strikes.")
	p.see("#story", "Time passes.")
	p.await(`$("#command").value == "cou" && $("#command") == document.activeElement`)
	p.do(chromedp.Reload())
	p.see("#story", "Time passes.")
	p.press("nt" + kb.Enter)
	p.see("#story", "Counted: 1")
}

func testMarkup(t *testing.T, b browser) {
	p := b.open(serveGallery(t, withDebugger))
	p.play("shout <u>now</u>", "<script>document.title='run'</script><i>loud</i> &amp; clear")
	p.see("#objects", "<img src=x onerror=alert(1)>")
	p.see("#map", "<b>garden</b>")
	p.see("#turns", "<u>now</u>")
	p.see("#trace", "<u>now</u>")
	p.await(`!$("#panes :is(script, b, i, u, [onerror])") && document.title == "gallery · pag"`)
}

func testKeyboard(t *testing.T, b browser) {
	p := b.open(serveGallery(t))
	for keys, code := range map[string]string{"z": "122", kb.ArrowLeft: "-2", kb.Enter: "-6"} {
		p.play("press", "Which?")
		p.press(keys)
		p.see("#story", "Code: "+code)
	}
	p.play("knock", "(key)")
	p.press(" ")
	p.see("#story", "Nobody.")
	// A command that is begun at a wait for any key keeps its first letter.
	p.play("knock", "(key)")
	must(p.evaluate(`[..."cou"].forEach((letter) => document.execCommand("insertText", false, letter))`))
	p.play("nt", "Counted: 1")
	p.press("sh" + kb.ArrowUp + kb.ArrowUp)
	p.await(`$("#command").value == "knock"`)
	p.press(kb.ArrowDown + kb.ArrowDown + "out" + kb.Enter)
	p.see("#story", "loud")

	must(p.evaluate(`(() => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "knock\r\ncount\ncou");
		$("#command").dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
	})()`))
	p.press("nt" + kb.Enter)
	p.see("#story", "Counted: 3")
}

func testClear(t *testing.T, b browser) {
	p := b.open(serveGallery(t))
	p.play("north", "garden")
	const cleared = `Math.abs(box(".screen:last-child").top - box("#scroller").top) < 2`
	p.await(cleared)
	// The verses have not been read when the screen is cleared, so the window stays with the first of them.
	p.play("recite", "Curtain.")
	p.await(`!$("#more").hidden && box(".screen:nth-last-child(2) .input").top >= box("#scroller").top`)
	p.press(kb.Enter + strings.Repeat(kb.PageDown, 10))
	p.await(`$("#more").hidden && ` + cleared)
}

func testSound(t *testing.T, b browser) {
	s := serveGallery(t)
	s.enter("north")
	p, v := b.open(s), s.open(0)
	p.see("#status", "to hear the sound") // the browser holds the music back until a key
	p.play("south", "hall")
	p.await(`!$("#status").textContent`)
	must(p.evaluate(`(() => {
		const { play } = Audio.prototype;
		window.played = [];
		Audio.prototype.play = function () { return play.call(this).then(() => played.push(this)); };
	})()`))
	p.play("chime", "Chiming.")
	v.expectPanel("sounds", "/sounds/300")
	v.expectPanel("sounds", "[]")
	p.await(`played.length == 2 && played[0].volume == 0.5`)
	p.play("north", "garden")
	p.await(`played[2].loop && !played[2].paused`)
	p.click("#sound")
	p.await(`played[2].muted`)
	p.play("south", "hall")
	p.await(`played[2].paused`)

	p = b.open(serveBelfry(t))
	must(p.evaluate(`OscillatorNode.prototype.stop = () => (window.rung = true)`))
	p.play("look", "Dong.")
	p.await(`window.rung`)
}

func testColours(t *testing.T, b browser) {
	p := b.open(serveGallery(t))
	p.play("paint", "murky")
	for range 2 {
		p.await(`(() => {
			const parts = (colour) => colour.match(/[\d.]+/g).map(Number);
			const light = (colour) => parts(colour).slice(0, 3).map((c) => ((c / 255 + 0.055) / 1.055) ** 2.4)
				.reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
			const looks = [1, 2, 3, 4, 5, 6, 7].map((n) => getComputedStyle($(".style-" + n)));
			const page = getComputedStyle($("#play"));
			const paper = (look) => (parts(look.backgroundColor)[3] === 0 ? page : look).backgroundColor;
			return new Set(looks.map((look) => look.color)).size == 7 &&
				looks.every((look) => Math.abs(Math.log(light(look.color) / light(paper(look)))) > Math.log(4.4));
		})()`)
		theme := must(p.evaluate(`document.documentElement.dataset.theme`))
		p.click("#theme")
		p.await(`document.documentElement.dataset.theme != %q`, theme)
	}
}

func testSaves(t *testing.T, b browser) {
	s := serveGallery(t)
	p := b.open(s)
	p.play("count", "Counted: 1")
	p.click("#save")
	p.press("first" + kb.Enter)
	p.see("#story", "Saved to first.")
	p.click("#restart")
	p.click("#load")
	p.click("#saves button")
	p.see("#story", "Loaded first.")

	second := b.open(s)
	second.see("#story", "Counted: 1")
	second.play("count", "Counted: 2")
	second.click("#undo")
	p.see("#story", "Undone: count")
	check(s.stop())
	second.see("#status", "pag has stopped")
}

func testLostConnection(t *testing.T, b browser) {
	s := serveGallery(t)
	p := b.open(s)
	p.play("count", "Counted: 1")
	s.line.setCut(true)
	p.see("#status", "no connection")
	p.press("count" + kb.Enter + "north" + kb.Enter)
	s.line.setCut(false)
	p.see("#story", "garden")
	p.await(`$("#story").textContent.match(/Counted: \d/g).join() == "Counted: 1,Counted: 2"`)
	p.await(`!$("#status").textContent`)
}

func testPhone(t *testing.T, b browser) {
	phone := chromedp.EmulateViewport(390, 760, chromedp.EmulateMobile, chromedp.EmulateTouch)
	const fits = `document.documentElement.scrollWidth <= 390 && box("#controls").right <= 390`
	p := b.open(serve(t, filepath.Join(testenv.Root(t), "examples", "futile.adv")))
	p.do(phone)
	p.see("#view", "Visible items")
	p.await(fits + ` && box("#view").bottom <= box("#scroller").top && box("#field").bottom <= 760`)

	p = b.open(serveGallery(t, withDebugger))
	p.do(phone)
	p.await(fits + ` && $("#debugger").hidden`)
	p.play("knock", "(key)")
	p.await(`box("#continue").height >= 44`)
	p.do(chromedp.Tap(chromedp.CSS("#continue")))
	p.see("#story", "Nobody.")
	p.do(chromedp.Tap(chromedp.CSS("#inspect")))
	p.await(fits + ` && box("#map").width == 390`)
}
