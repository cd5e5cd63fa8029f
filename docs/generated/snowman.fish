# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_snowman_global_optspecs
    string join \n h/help V/version difficulty= lives= clues exact-accents words= category= column= clue-column= split= bank= language= art= keys plain screen-reader player= seed= no-save
end

function __fish_snowman_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_snowman_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_snowman_using_subcommand
    set -l cmd (__fish_snowman_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c snowman -n "__fish_snowman_needs_command" -l difficulty -d 'starter, easy (20 guesses), normal (10), hard (6)' -r -f -a "starter\t''
easy\t''
normal\t''
hard\t''"
complete -c snowman -n "__fish_snowman_needs_command" -l lives -d 'How many misses lose a round, from 1 to 99' -r
complete -c snowman -n "__fish_snowman_needs_command" -l words -d 'Your own list: text, Word, Excel, CSV or JSON' -r -F
complete -c snowman -n "__fish_snowman_needs_command" -l category -d 'One category; part of its name will do' -r
complete -c snowman -n "__fish_snowman_needs_command" -l column -d 'Its column; or all, categories, lines or pairs' -r
complete -c snowman -n "__fish_snowman_needs_command" -l clue-column -d 'Its column of clues' -r
complete -c snowman -n "__fish_snowman_needs_command" -l split -d 'What parts each word from its clue' -r
complete -c snowman -n "__fish_snowman_needs_command" -l bank -d 'The language of the words alone' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_needs_command" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_needs_command" -l art -d 'snowman or gallows' -r -f -a "snowman\t''
gallows\t''"
complete -c snowman -n "__fish_snowman_needs_command" -l player -d 'Whose record and settings to use' -r
complete -c snowman -n "__fish_snowman_needs_command" -l seed -d 'Repeat a deal, and save nothing' -r
complete -c snowman -n "__fish_snowman_needs_command" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_needs_command" -s V -l version -d ''
complete -c snowman -n "__fish_snowman_needs_command" -l clues -d 'Show each clue from the start'
complete -c snowman -n "__fish_snowman_needs_command" -l exact-accents -d 'Make accented letters separate guesses'
complete -c snowman -n "__fish_snowman_needs_command" -l keys -d 'One key press is one guess'
complete -c snowman -n "__fish_snowman_needs_command" -l plain -d 'Plain lines: no picture or color'
complete -c snowman -n "__fish_snowman_needs_command" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_needs_command" -l no-save -d 'Save nothing'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "daily" -d 'Five words, the same for everyone, one try a day'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "friend" -d 'Take turns to hide a word'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "challenge" -d 'Send a word as a code, or play a friend\'s code'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "evil" -d 'He has no word yet, and dodges your guesses'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "reverse" -d 'You think of a word, and he guesses it'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "menu" -d 'Open the menu'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "resume" -d 'Continue the unfinished round'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "test" -d 'Take a spelling test'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "stats" -d 'Show your record'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "progress" -d 'Show how well each word of a list is known'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "class" -d 'Show every player\'s progress with a list'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "marks" -d 'Show the mark book'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "categories" -d 'List the categories, with their sizes'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "words" -d 'List entries, with their categories and clues'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "rate" -d 'Have the computer play a list, to find hard words'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "backup" -d 'Write a whole copy of what is stored'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "merge" -d 'Take in copies from other computers'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "pin" -d 'Print the teacher\'s PIN'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "credits" -d 'Show the licenses'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "completions" -d 'Print completions for a shell'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "man" -d 'Print the manual page'
complete -c snowman -n "__fish_snowman_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l difficulty -d 'starter, easy (20 guesses), normal (10), hard (6)' -r -f -a "starter\t''
easy\t''
normal\t''
hard\t''"
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l lives -d 'How many misses lose a round, from 1 to 99' -r
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l bank -d 'The language of the words alone' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l art -d 'snowman or gallows' -r -f -a "snowman\t''
gallows\t''"
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l player -d 'Whose record and settings to use' -r
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l seed -d 'Repeat a deal, and save nothing' -r
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l date -d 'Play an earlier day\'s word' -r
complete -c snowman -n "__fish_snowman_using_subcommand daily" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l clues -d 'Show each clue from the start'
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l exact-accents -d 'Make accented letters separate guesses'
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l keys -d 'One key press is one guess'
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l plain -d 'Plain lines: no picture or color'
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_using_subcommand daily" -l no-save -d 'Save nothing'
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l difficulty -d 'starter, easy (20 guesses), normal (10), hard (6)' -r -f -a "starter\t''
easy\t''
normal\t''
hard\t''"
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l lives -d 'How many misses lose a round, from 1 to 99' -r
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l bank -d 'The language of the words alone' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l art -d 'snowman or gallows' -r -f -a "snowman\t''
gallows\t''"
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l player -d 'Whose record and settings to use' -r
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l seed -d 'Repeat a deal, and save nothing' -r
complete -c snowman -n "__fish_snowman_using_subcommand friend" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l clues -d 'Show each clue from the start'
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l exact-accents -d 'Make accented letters separate guesses'
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l keys -d 'One key press is one guess'
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l plain -d 'Plain lines: no picture or color'
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_using_subcommand friend" -l no-save -d 'Save nothing'
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l difficulty -d 'starter, easy (20 guesses), normal (10), hard (6)' -r -f -a "starter\t''
easy\t''
normal\t''
hard\t''"
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l lives -d 'How many misses lose a round, from 1 to 99' -r
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l bank -d 'The language of the words alone' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l art -d 'snowman or gallows' -r -f -a "snowman\t''
gallows\t''"
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l player -d 'Whose record and settings to use' -r
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l seed -d 'Repeat a deal, and save nothing' -r
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l clues -d 'Show each clue from the start'
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l exact-accents -d 'Make accented letters separate guesses'
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l keys -d 'One key press is one guess'
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l plain -d 'Plain lines: no picture or color'
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_using_subcommand challenge" -l no-save -d 'Save nothing'
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l difficulty -d 'starter, easy (20 guesses), normal (10), hard (6)' -r -f -a "starter\t''
easy\t''
normal\t''
hard\t''"
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l lives -d 'How many misses lose a round, from 1 to 99' -r
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l bank -d 'The language of the words alone' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l art -d 'snowman or gallows' -r -f -a "snowman\t''
gallows\t''"
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l player -d 'Whose record and settings to use' -r
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l seed -d 'Repeat a deal, and save nothing' -r
complete -c snowman -n "__fish_snowman_using_subcommand evil" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l clues -d 'Show each clue from the start'
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l exact-accents -d 'Make accented letters separate guesses'
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l keys -d 'One key press is one guess'
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l plain -d 'Plain lines: no picture or color'
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_using_subcommand evil" -l no-save -d 'Save nothing'
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l difficulty -d 'starter, easy (20 guesses), normal (10), hard (6)' -r -f -a "starter\t''
easy\t''
normal\t''
hard\t''"
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l lives -d 'How many misses lose a round, from 1 to 99' -r
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l bank -d 'The language of the words alone' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l art -d 'snowman or gallows' -r -f -a "snowman\t''
gallows\t''"
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l player -d 'Whose record and settings to use' -r
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l seed -d 'Repeat a deal, and save nothing' -r
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l clues -d 'Show each clue from the start'
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l exact-accents -d 'Make accented letters separate guesses'
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l keys -d 'One key press is one guess'
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l plain -d 'Plain lines: no picture or color'
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_using_subcommand reverse" -l no-save -d 'Save nothing'
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l difficulty -d 'starter, easy (20 guesses), normal (10), hard (6)' -r -f -a "starter\t''
easy\t''
normal\t''
hard\t''"
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l lives -d 'How many misses lose a round, from 1 to 99' -r
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l category -d 'One category; part of its name will do' -r
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l bank -d 'The language of the words alone' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l art -d 'snowman or gallows' -r -f -a "snowman\t''
gallows\t''"
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l player -d 'Whose record and settings to use' -r
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l seed -d 'Repeat a deal, and save nothing' -r
complete -c snowman -n "__fish_snowman_using_subcommand menu" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l clues -d 'Show each clue from the start'
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l exact-accents -d 'Make accented letters separate guesses'
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l keys -d 'One key press is one guess'
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l plain -d 'Plain lines: no picture or color'
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_using_subcommand menu" -l no-save -d 'Save nothing'
complete -c snowman -n "__fish_snowman_using_subcommand resume" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand resume" -l art -d 'snowman or gallows' -r -f -a "snowman\t''
gallows\t''"
complete -c snowman -n "__fish_snowman_using_subcommand resume" -l player -d 'Whose record and settings to use' -r
complete -c snowman -n "__fish_snowman_using_subcommand resume" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand resume" -l keys -d 'One key press is one guess'
complete -c snowman -n "__fish_snowman_using_subcommand resume" -l plain -d 'Plain lines: no picture or color'
complete -c snowman -n "__fish_snowman_using_subcommand resume" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_using_subcommand test" -l category -d 'One category; part of its name will do' -r
complete -c snowman -n "__fish_snowman_using_subcommand test" -l column -d 'Its column; or all, categories, lines or pairs' -r
complete -c snowman -n "__fish_snowman_using_subcommand test" -l clue-column -d 'Its column of clues' -r
complete -c snowman -n "__fish_snowman_using_subcommand test" -l split -d 'What parts each word from its clue' -r
complete -c snowman -n "__fish_snowman_using_subcommand test" -l ask -d 'How each word is given' -r -f -a "clue\t''
look\t''
voice\t''
teacher\t''"
complete -c snowman -n "__fish_snowman_using_subcommand test" -l difficulty -d 'starter, easy (20 guesses), normal (10), hard (6)' -r -f -a "starter\t''
easy\t''
normal\t''
hard\t''"
complete -c snowman -n "__fish_snowman_using_subcommand test" -l lives -d 'How many misses lose a round, from 1 to 99' -r
complete -c snowman -n "__fish_snowman_using_subcommand test" -l bank -d 'The language of the words alone' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand test" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand test" -l art -d 'snowman or gallows' -r -f -a "snowman\t''
gallows\t''"
complete -c snowman -n "__fish_snowman_using_subcommand test" -l player -d 'Whose record and settings to use' -r
complete -c snowman -n "__fish_snowman_using_subcommand test" -l seed -d 'Repeat a deal, and save nothing' -r
complete -c snowman -n "__fish_snowman_using_subcommand test" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand test" -l keys -d 'One key press is one guess'
complete -c snowman -n "__fish_snowman_using_subcommand test" -l plain -d 'Plain lines: no picture or color'
complete -c snowman -n "__fish_snowman_using_subcommand test" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_using_subcommand test" -l no-save -d 'Save nothing'
complete -c snowman -n "__fish_snowman_using_subcommand stats" -l player -d 'Whose record and settings to use' -r
complete -c snowman -n "__fish_snowman_using_subcommand stats" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand stats" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand stats" -l json -d 'Print JSON, for scripts'
complete -c snowman -n "__fish_snowman_using_subcommand stats" -l plain -d 'Plain lines: no picture or color'
complete -c snowman -n "__fish_snowman_using_subcommand stats" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_using_subcommand progress" -l category -d 'One category; part of its name will do' -r
complete -c snowman -n "__fish_snowman_using_subcommand progress" -l column -d 'Its column; or all, categories, lines or pairs' -r
complete -c snowman -n "__fish_snowman_using_subcommand progress" -l clue-column -d 'Its column of clues' -r
complete -c snowman -n "__fish_snowman_using_subcommand progress" -l split -d 'What parts each word from its clue' -r
complete -c snowman -n "__fish_snowman_using_subcommand progress" -l player -d 'Whose record and settings to use' -r
complete -c snowman -n "__fish_snowman_using_subcommand progress" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand progress" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand progress" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_using_subcommand class" -l category -d 'One category; part of its name will do' -r
complete -c snowman -n "__fish_snowman_using_subcommand class" -l column -d 'Its column; or all, categories, lines or pairs' -r
complete -c snowman -n "__fish_snowman_using_subcommand class" -l clue-column -d 'Its column of clues' -r
complete -c snowman -n "__fish_snowman_using_subcommand class" -l split -d 'What parts each word from its clue' -r
complete -c snowman -n "__fish_snowman_using_subcommand class" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand class" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand class" -l plain -d 'Plain lines: no picture or color'
complete -c snowman -n "__fish_snowman_using_subcommand class" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_using_subcommand marks" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand marks" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand marks" -l plain -d 'Plain lines: no picture or color'
complete -c snowman -n "__fish_snowman_using_subcommand marks" -l screen-reader -d 'Plain lines, worded for speech'
complete -c snowman -n "__fish_snowman_using_subcommand categories" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand categories" -l bank -d 'The language of the words alone' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand categories" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand words" -l difficulty -d 'Only one level: starter, easy, normal or hard' -r -f -a "starter\t''
easy\t''
normal\t''
hard\t''"
complete -c snowman -n "__fish_snowman_using_subcommand words" -l category -d 'One category; part of its name will do' -r
complete -c snowman -n "__fish_snowman_using_subcommand words" -l column -d 'Its column; or all, categories, lines or pairs' -r
complete -c snowman -n "__fish_snowman_using_subcommand words" -l clue-column -d 'Its column of clues' -r
complete -c snowman -n "__fish_snowman_using_subcommand words" -l split -d 'What parts each word from its clue' -r
complete -c snowman -n "__fish_snowman_using_subcommand words" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand words" -l bank -d 'The language of the words alone' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand words" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand rate" -l category -d 'One category; part of its name will do' -r
complete -c snowman -n "__fish_snowman_using_subcommand rate" -l column -d 'Its column; or all, categories, lines or pairs' -r
complete -c snowman -n "__fish_snowman_using_subcommand rate" -l clue-column -d 'Its column of clues' -r
complete -c snowman -n "__fish_snowman_using_subcommand rate" -l split -d 'What parts each word from its clue' -r
complete -c snowman -n "__fish_snowman_using_subcommand rate" -l dictionary -d 'The words that the computer knows' -r -F
complete -c snowman -n "__fish_snowman_using_subcommand rate" -l lives -d 'How many misses lose a round, from 1 to 99' -r
complete -c snowman -n "__fish_snowman_using_subcommand rate" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand rate" -l bank -d 'The language of the words alone' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand rate" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand rate" -l greedy -d 'Always try the likeliest letter, as a baseline'
complete -c snowman -n "__fish_snowman_using_subcommand backup" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand backup" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand merge" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand merge" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand pin" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand pin" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand credits" -l language -d 'Of the game and its words: en, de, es, fr' -r -f -a "en\t''
de\t''
es\t''
fr\t''"
complete -c snowman -n "__fish_snowman_using_subcommand credits" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand completions" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand man" -s h -l help -d ''
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "daily" -d 'Five words, the same for everyone, one try a day'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "friend" -d 'Take turns to hide a word'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "challenge" -d 'Send a word as a code, or play a friend\'s code'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "evil" -d 'He has no word yet, and dodges your guesses'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "reverse" -d 'You think of a word, and he guesses it'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "menu" -d 'Open the menu'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "resume" -d 'Continue the unfinished round'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "test" -d 'Take a spelling test'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "stats" -d 'Show your record'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "progress" -d 'Show how well each word of a list is known'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "class" -d 'Show every player\'s progress with a list'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "marks" -d 'Show the mark book'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "categories" -d 'List the categories, with their sizes'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "words" -d 'List entries, with their categories and clues'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "rate" -d 'Have the computer play a list, to find hard words'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "backup" -d 'Write a whole copy of what is stored'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "merge" -d 'Take in copies from other computers'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "pin" -d 'Print the teacher\'s PIN'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "credits" -d 'Show the licenses'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "completions" -d 'Print completions for a shell'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "man" -d 'Print the manual page'
complete -c snowman -n "__fish_snowman_using_subcommand help; and not __fish_seen_subcommand_from daily friend challenge evil reverse menu resume test stats progress class marks categories words rate backup merge pin credits completions man help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
