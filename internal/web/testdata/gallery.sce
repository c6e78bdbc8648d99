; A Superglús game with a command for each thing that a page can present. The tests make its media.
/CTL
_
$FOREGROUND_7=101010
$BACKGROUND_7=202060
/VOC
NORTH 2 noun
SOUTH 3 noun
LOOK 20 verb
COUNT 21 verb
SHOUT 22 verb
PAINT 23 verb
HURRY 24 verb
KNOCK 25 verb
PRESS 26 verb
DOZE 27 verb
CHIME 28 verb
LISTEN 29 verb
HUSH 30 verb
RECITE 31 verb
HANG 32 verb
BLIND 33 verb
WIND 34 verb
SAVE 35 verb
QUIT 36 verb
SPIN 37 verb
ROLL 38 verb
SIGN 50 noun
/STX
/2
What now?\n
/6
I do not follow.\n
/7
No way.\n
/8
I cannot.\n
/12
Really? ¬
/13
Again? ¬
/16
(key)
/30
Y
/31
N
/33
>¬
/35
Time passes.\n
/56
Not saved.\n
/60
File:¬
/62
I do not follow.\n
/MTX
/0
Unused.
/OTX
/0
<img src=x onerror=alert(1)> sign
/LTX
/0
The hall is hung with portraits.\n
/1
The <b>garden</b> is overgrown.\n
/CON
/0
NORTH 1
/1
SOUTH 0
/OBJ
/0 0 1 SIGN _ 00000000000000000000000000000000 00000000000000000000000000000000
/PRO 0
LOOK _ DESC
COUNT _ PLUS 100 1 WRITE "Counted:" SPACE PRINT 100 NEWLINE DONE
SHOUT _ WRITELN "<script>document.title='run'</script><i>loud</i> &amp; clear" DONE
PAINT _ WRITELN "\1red \2green \3blue \4yellow \5cyan \6pink \7murky\0 \9bold" DONE
HURRY _ TIME 1 0 WRITELN "Quick!" DONE
KNOCK _ WRITELN "Who is there?" ANYKEY WRITELN "Nobody." DONE
PRESS _ WRITELN "Which?" GETKEY 101 WRITE "Code:" SPACE PRINT 101 NEWLINE DONE
DOZE _ WRITELN "Dozing." PAUSE 3 WRITELN "Awake." DONE
CHIME _ VOLUME 2 32768 BEEP 300 2 2 WRITELN "Chiming." DONE
LISTEN _ ISSOUND 2 WRITELN "Ringing." DONE
LISTEN _ WRITELN "Silence." DONE
HUSH _ SILENCE 2 SOUND 1 DONE
RECITE _ WRITELN "First verse." LET 102 60 PROCESS 4 CLS WRITELN "Curtain." DONE
HANG _ PICTUREAT 20 10 300 PAPER 1 WINSPLIT 30 TEXTPIC 300 5 WRITELN "Hung." DONE
BLIND _ GRAPHIC 1 DONE
WIND _ LET 103 5 DONE
SAVE _ SAVE
QUIT _ QUIT END
SPIN _ PROCESS 5
ROLL _ RANDOM 104 WRITE "Rolled:" SPACE PRINT 104 NEWLINE DONE
/PRO 1
/PRO 2
_ _ TIMEOUT TIME 0 0
/PRO INTERRUPT 3
_ _ EQ 103 1 WRITELN "The clock strikes."
_ _ NOTZERO 103 MINUS 103 1
/PRO 4
_ _ NOTZERO 102 WRITELN "And so on." MINUS 102 1 PROCESS 4
/PRO 5
_ _ PROCESS 5
