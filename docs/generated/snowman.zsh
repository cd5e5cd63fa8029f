#compdef snowman

autoload -U is-at-least

_snowman() {
    typeset -A opt_args
    typeset -a _arguments_options
    local ret=1

    if is-at-least 5.2; then
        _arguments_options=(-s -S -C)
    else
        _arguments_options=(-s -C)
    fi

    local context curcontext="$curcontext" state line
    _arguments "${_arguments_options[@]}" : \
'--difficulty=[starter, easy (20 guesses), normal (10), hard (6)]:LEVEL:(starter easy normal hard)' \
'--lives=[How many misses lose a round, from 1 to 99]:N:_default' \
'--words=[Your own list\: text, Word, Excel, CSV or JSON]:FILE:_files' \
'--category=[One category; part of its name will do]:NAME:_default' \
'--column=[Its column; or all, categories, lines or pairs]:NAME|N:_default' \
'--clue-column=[Its column of clues]:NAME|N:_default' \
'--split=[What parts each word from its clue]:TEXT:_default' \
'--bank=[The language of the words alone]:CODE:(en de es fr)' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'--art=[snowman or gallows]:PICTURE:(snowman gallows)' \
'--player=[Whose record and settings to use]:NAME:_default' \
'--seed=[Repeat a deal, and save nothing]:N:_default' \
'-h[]' \
'--help[]' \
'-V[]' \
'--version[]' \
'--clues[Show each clue from the start]' \
'--exact-accents[Make accented letters separate guesses]' \
'--keys[One key press is one guess]' \
'--plain[Plain lines\: no picture or color]' \
'--screen-reader[Plain lines, worded for speech]' \
'--no-save[Save nothing]' \
":: :_snowman_commands" \
"*::: :->snowman" \
&& ret=0
    case $state in
    (snowman)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:snowman-command-$line[1]:"
        case $line[1] in
            (daily)
_arguments "${_arguments_options[@]}" : \
'--difficulty=[starter, easy (20 guesses), normal (10), hard (6)]:LEVEL:(starter easy normal hard)' \
'--lives=[How many misses lose a round, from 1 to 99]:N:_default' \
'--bank=[The language of the words alone]:CODE:(en de es fr)' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'--art=[snowman or gallows]:PICTURE:(snowman gallows)' \
'--player=[Whose record and settings to use]:NAME:_default' \
'--seed=[Repeat a deal, and save nothing]:N:_default' \
'--date=[Play an earlier day'\''s word]:YYYY-MM-DD:_default' \
'-h[]' \
'--help[]' \
'--clues[Show each clue from the start]' \
'--exact-accents[Make accented letters separate guesses]' \
'--keys[One key press is one guess]' \
'--plain[Plain lines\: no picture or color]' \
'--screen-reader[Plain lines, worded for speech]' \
'--no-save[Save nothing]' \
&& ret=0
;;
(friend)
_arguments "${_arguments_options[@]}" : \
'--difficulty=[starter, easy (20 guesses), normal (10), hard (6)]:LEVEL:(starter easy normal hard)' \
'--lives=[How many misses lose a round, from 1 to 99]:N:_default' \
'--bank=[The language of the words alone]:CODE:(en de es fr)' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'--art=[snowman or gallows]:PICTURE:(snowman gallows)' \
'--player=[Whose record and settings to use]:NAME:_default' \
'--seed=[Repeat a deal, and save nothing]:N:_default' \
'-h[]' \
'--help[]' \
'--clues[Show each clue from the start]' \
'--exact-accents[Make accented letters separate guesses]' \
'--keys[One key press is one guess]' \
'--plain[Plain lines\: no picture or color]' \
'--screen-reader[Plain lines, worded for speech]' \
'--no-save[Save nothing]' \
&& ret=0
;;
(challenge)
_arguments "${_arguments_options[@]}" : \
'--difficulty=[starter, easy (20 guesses), normal (10), hard (6)]:LEVEL:(starter easy normal hard)' \
'--lives=[How many misses lose a round, from 1 to 99]:N:_default' \
'--bank=[The language of the words alone]:CODE:(en de es fr)' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'--art=[snowman or gallows]:PICTURE:(snowman gallows)' \
'--player=[Whose record and settings to use]:NAME:_default' \
'--seed=[Repeat a deal, and save nothing]:N:_default' \
'-h[]' \
'--help[]' \
'--clues[Show each clue from the start]' \
'--exact-accents[Make accented letters separate guesses]' \
'--keys[One key press is one guess]' \
'--plain[Plain lines\: no picture or color]' \
'--screen-reader[Plain lines, worded for speech]' \
'--no-save[Save nothing]' \
'*::CODE -- A code that a friend sent:_default' \
&& ret=0
;;
(evil)
_arguments "${_arguments_options[@]}" : \
'--difficulty=[starter, easy (20 guesses), normal (10), hard (6)]:LEVEL:(starter easy normal hard)' \
'--lives=[How many misses lose a round, from 1 to 99]:N:_default' \
'--bank=[The language of the words alone]:CODE:(en de es fr)' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'--art=[snowman or gallows]:PICTURE:(snowman gallows)' \
'--player=[Whose record and settings to use]:NAME:_default' \
'--seed=[Repeat a deal, and save nothing]:N:_default' \
'-h[]' \
'--help[]' \
'--clues[Show each clue from the start]' \
'--exact-accents[Make accented letters separate guesses]' \
'--keys[One key press is one guess]' \
'--plain[Plain lines\: no picture or color]' \
'--screen-reader[Plain lines, worded for speech]' \
'--no-save[Save nothing]' \
&& ret=0
;;
(reverse)
_arguments "${_arguments_options[@]}" : \
'--difficulty=[starter, easy (20 guesses), normal (10), hard (6)]:LEVEL:(starter easy normal hard)' \
'--lives=[How many misses lose a round, from 1 to 99]:N:_default' \
'--bank=[The language of the words alone]:CODE:(en de es fr)' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'--art=[snowman or gallows]:PICTURE:(snowman gallows)' \
'--player=[Whose record and settings to use]:NAME:_default' \
'--seed=[Repeat a deal, and save nothing]:N:_default' \
'-h[]' \
'--help[]' \
'--clues[Show each clue from the start]' \
'--exact-accents[Make accented letters separate guesses]' \
'--keys[One key press is one guess]' \
'--plain[Plain lines\: no picture or color]' \
'--screen-reader[Plain lines, worded for speech]' \
'--no-save[Save nothing]' \
&& ret=0
;;
(menu)
_arguments "${_arguments_options[@]}" : \
'--difficulty=[starter, easy (20 guesses), normal (10), hard (6)]:LEVEL:(starter easy normal hard)' \
'--lives=[How many misses lose a round, from 1 to 99]:N:_default' \
'--category=[One category; part of its name will do]:NAME:_default' \
'--bank=[The language of the words alone]:CODE:(en de es fr)' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'--art=[snowman or gallows]:PICTURE:(snowman gallows)' \
'--player=[Whose record and settings to use]:NAME:_default' \
'--seed=[Repeat a deal, and save nothing]:N:_default' \
'-h[]' \
'--help[]' \
'--clues[Show each clue from the start]' \
'--exact-accents[Make accented letters separate guesses]' \
'--keys[One key press is one guess]' \
'--plain[Plain lines\: no picture or color]' \
'--screen-reader[Plain lines, worded for speech]' \
'--no-save[Save nothing]' \
&& ret=0
;;
(resume)
_arguments "${_arguments_options[@]}" : \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'--art=[snowman or gallows]:PICTURE:(snowman gallows)' \
'--player=[Whose record and settings to use]:NAME:_default' \
'-h[]' \
'--help[]' \
'--keys[One key press is one guess]' \
'--plain[Plain lines\: no picture or color]' \
'--screen-reader[Plain lines, worded for speech]' \
&& ret=0
;;
(test)
_arguments "${_arguments_options[@]}" : \
'--category=[One category; part of its name will do]:NAME:_default' \
'--column=[Its column; or all, categories, lines or pairs]:NAME|N:_default' \
'--clue-column=[Its column of clues]:NAME|N:_default' \
'--split=[What parts each word from its clue]:TEXT:_default' \
'--ask=[How each word is given]:HOW:(clue look voice teacher)' \
'--difficulty=[starter, easy (20 guesses), normal (10), hard (6)]:LEVEL:(starter easy normal hard)' \
'--lives=[How many misses lose a round, from 1 to 99]:N:_default' \
'--bank=[The language of the words alone]:CODE:(en de es fr)' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'--art=[snowman or gallows]:PICTURE:(snowman gallows)' \
'--player=[Whose record and settings to use]:NAME:_default' \
'--seed=[Repeat a deal, and save nothing]:N:_default' \
'-h[]' \
'--help[]' \
'--keys[One key press is one guess]' \
'--plain[Plain lines\: no picture or color]' \
'--screen-reader[Plain lines, worded for speech]' \
'--no-save[Save nothing]' \
':FILE -- A word list:_files' \
&& ret=0
;;
(stats)
_arguments "${_arguments_options[@]}" : \
'--player=[Whose record and settings to use]:NAME:_default' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'-h[]' \
'--help[]' \
'--json[Print JSON, for scripts]' \
'--plain[Plain lines\: no picture or color]' \
'--screen-reader[Plain lines, worded for speech]' \
&& ret=0
;;
(progress)
_arguments "${_arguments_options[@]}" : \
'--category=[One category; part of its name will do]:NAME:_default' \
'--column=[Its column; or all, categories, lines or pairs]:NAME|N:_default' \
'--clue-column=[Its column of clues]:NAME|N:_default' \
'--split=[What parts each word from its clue]:TEXT:_default' \
'--player=[Whose record and settings to use]:NAME:_default' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'-h[]' \
'--help[]' \
'--screen-reader[Plain lines, worded for speech]' \
':FILE -- A word list:_files' \
&& ret=0
;;
(class)
_arguments "${_arguments_options[@]}" : \
'--category=[One category; part of its name will do]:NAME:_default' \
'--column=[Its column; or all, categories, lines or pairs]:NAME|N:_default' \
'--clue-column=[Its column of clues]:NAME|N:_default' \
'--split=[What parts each word from its clue]:TEXT:_default' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'-h[]' \
'--help[]' \
'--plain[Plain lines\: no picture or color]' \
'--screen-reader[Plain lines, worded for speech]' \
':FILE -- A word list:_files' \
&& ret=0
;;
(marks)
_arguments "${_arguments_options[@]}" : \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'-h[]' \
'--help[]' \
'--plain[Plain lines\: no picture or color]' \
'--screen-reader[Plain lines, worded for speech]' \
&& ret=0
;;
(categories)
_arguments "${_arguments_options[@]}" : \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'--bank=[The language of the words alone]:CODE:(en de es fr)' \
'-h[]' \
'--help[]' \
&& ret=0
;;
(words)
_arguments "${_arguments_options[@]}" : \
'--difficulty=[Only one level\: starter, easy, normal or hard]:LEVEL:(starter easy normal hard)' \
'--category=[One category; part of its name will do]:NAME:_default' \
'--column=[Its column; or all, categories, lines or pairs]:NAME|N:_default' \
'--clue-column=[Its column of clues]:NAME|N:_default' \
'--split=[What parts each word from its clue]:TEXT:_default' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'--bank=[The language of the words alone]:CODE:(en de es fr)' \
'-h[]' \
'--help[]' \
'::FILE -- A word list; without one, the bank:_files' \
&& ret=0
;;
(rate)
_arguments "${_arguments_options[@]}" : \
'--category=[One category; part of its name will do]:NAME:_default' \
'--column=[Its column; or all, categories, lines or pairs]:NAME|N:_default' \
'--clue-column=[Its column of clues]:NAME|N:_default' \
'--split=[What parts each word from its clue]:TEXT:_default' \
'--dictionary=[The words that the computer knows]:FILE:_files' \
'--lives=[How many misses lose a round, from 1 to 99]:N:_default' \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'--bank=[The language of the words alone]:CODE:(en de es fr)' \
'-h[]' \
'--help[]' \
'--greedy[Always try the likeliest letter, as a baseline]' \
':FILE -- A word list:_files' \
&& ret=0
;;
(backup)
_arguments "${_arguments_options[@]}" : \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'-h[]' \
'--help[]' \
':COPY -- The copy:_files' \
&& ret=0
;;
(merge)
_arguments "${_arguments_options[@]}" : \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'-h[]' \
'--help[]' \
'*::PATH -- Copies, or a folder of them:_files' \
&& ret=0
;;
(pin)
_arguments "${_arguments_options[@]}" : \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'-h[]' \
'--help[]' \
&& ret=0
;;
(credits)
_arguments "${_arguments_options[@]}" : \
'--language=[Of the game and its words\: en, de, es, fr]:CODE:(en de es fr)' \
'-h[]' \
'--help[]' \
&& ret=0
;;
(completions)
_arguments "${_arguments_options[@]}" : \
'-h[]' \
'--help[]' \
':SHELL:(bash elvish fish powershell zsh)' \
&& ret=0
;;
(man)
_arguments "${_arguments_options[@]}" : \
'-h[]' \
'--help[]' \
&& ret=0
;;
(help)
_arguments "${_arguments_options[@]}" : \
":: :_snowman__subcmd__help_commands" \
"*::: :->help" \
&& ret=0

    case $state in
    (help)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:snowman-help-command-$line[1]:"
        case $line[1] in
            (daily)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(friend)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(challenge)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(evil)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(reverse)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(menu)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(resume)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(test)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(stats)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(progress)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(class)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(marks)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(categories)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(words)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(rate)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(backup)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(merge)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(pin)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(credits)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(completions)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(man)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(help)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
        esac
    ;;
esac
;;
        esac
    ;;
esac
}

(( $+functions[_snowman_commands] )) ||
_snowman_commands() {
    local commands; commands=(
'daily:Five words, the same for everyone, one try a day' \
'friend:Take turns to hide a word' \
'challenge:Send a word as a code, or play a friend'\''s code' \
'evil:He has no word yet, and dodges your guesses' \
'reverse:You think of a word, and he guesses it' \
'menu:Open the menu' \
'resume:Continue the unfinished round' \
'test:Take a spelling test' \
'stats:Show your record' \
'progress:Show how well each word of a list is known' \
'class:Show every player'\''s progress with a list' \
'marks:Show the mark book' \
'categories:List the categories, with their sizes' \
'words:List entries, with their categories and clues' \
'rate:Have the computer play a list, to find hard words' \
'backup:Write a whole copy of what is stored' \
'merge:Take in copies from other computers' \
'pin:Print the teacher'\''s PIN' \
'credits:Show the licenses' \
'completions:Print completions for a shell' \
'man:Print the manual page' \
'help:Print this message or the help of the given subcommand(s)' \
    )
    _describe -t commands 'snowman commands' commands "$@"
}
(( $+functions[_snowman__subcmd__backup_commands] )) ||
_snowman__subcmd__backup_commands() {
    local commands; commands=()
    _describe -t commands 'snowman backup commands' commands "$@"
}
(( $+functions[_snowman__subcmd__categories_commands] )) ||
_snowman__subcmd__categories_commands() {
    local commands; commands=()
    _describe -t commands 'snowman categories commands' commands "$@"
}
(( $+functions[_snowman__subcmd__challenge_commands] )) ||
_snowman__subcmd__challenge_commands() {
    local commands; commands=()
    _describe -t commands 'snowman challenge commands' commands "$@"
}
(( $+functions[_snowman__subcmd__class_commands] )) ||
_snowman__subcmd__class_commands() {
    local commands; commands=()
    _describe -t commands 'snowman class commands' commands "$@"
}
(( $+functions[_snowman__subcmd__completions_commands] )) ||
_snowman__subcmd__completions_commands() {
    local commands; commands=()
    _describe -t commands 'snowman completions commands' commands "$@"
}
(( $+functions[_snowman__subcmd__credits_commands] )) ||
_snowman__subcmd__credits_commands() {
    local commands; commands=()
    _describe -t commands 'snowman credits commands' commands "$@"
}
(( $+functions[_snowman__subcmd__daily_commands] )) ||
_snowman__subcmd__daily_commands() {
    local commands; commands=()
    _describe -t commands 'snowman daily commands' commands "$@"
}
(( $+functions[_snowman__subcmd__evil_commands] )) ||
_snowman__subcmd__evil_commands() {
    local commands; commands=()
    _describe -t commands 'snowman evil commands' commands "$@"
}
(( $+functions[_snowman__subcmd__friend_commands] )) ||
_snowman__subcmd__friend_commands() {
    local commands; commands=()
    _describe -t commands 'snowman friend commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help_commands] )) ||
_snowman__subcmd__help_commands() {
    local commands; commands=(
'daily:Five words, the same for everyone, one try a day' \
'friend:Take turns to hide a word' \
'challenge:Send a word as a code, or play a friend'\''s code' \
'evil:He has no word yet, and dodges your guesses' \
'reverse:You think of a word, and he guesses it' \
'menu:Open the menu' \
'resume:Continue the unfinished round' \
'test:Take a spelling test' \
'stats:Show your record' \
'progress:Show how well each word of a list is known' \
'class:Show every player'\''s progress with a list' \
'marks:Show the mark book' \
'categories:List the categories, with their sizes' \
'words:List entries, with their categories and clues' \
'rate:Have the computer play a list, to find hard words' \
'backup:Write a whole copy of what is stored' \
'merge:Take in copies from other computers' \
'pin:Print the teacher'\''s PIN' \
'credits:Show the licenses' \
'completions:Print completions for a shell' \
'man:Print the manual page' \
'help:Print this message or the help of the given subcommand(s)' \
    )
    _describe -t commands 'snowman help commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__backup_commands] )) ||
_snowman__subcmd__help__subcmd__backup_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help backup commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__categories_commands] )) ||
_snowman__subcmd__help__subcmd__categories_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help categories commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__challenge_commands] )) ||
_snowman__subcmd__help__subcmd__challenge_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help challenge commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__class_commands] )) ||
_snowman__subcmd__help__subcmd__class_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help class commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__completions_commands] )) ||
_snowman__subcmd__help__subcmd__completions_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help completions commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__credits_commands] )) ||
_snowman__subcmd__help__subcmd__credits_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help credits commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__daily_commands] )) ||
_snowman__subcmd__help__subcmd__daily_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help daily commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__evil_commands] )) ||
_snowman__subcmd__help__subcmd__evil_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help evil commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__friend_commands] )) ||
_snowman__subcmd__help__subcmd__friend_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help friend commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__help_commands] )) ||
_snowman__subcmd__help__subcmd__help_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help help commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__man_commands] )) ||
_snowman__subcmd__help__subcmd__man_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help man commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__marks_commands] )) ||
_snowman__subcmd__help__subcmd__marks_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help marks commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__menu_commands] )) ||
_snowman__subcmd__help__subcmd__menu_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help menu commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__merge_commands] )) ||
_snowman__subcmd__help__subcmd__merge_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help merge commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__pin_commands] )) ||
_snowman__subcmd__help__subcmd__pin_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help pin commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__progress_commands] )) ||
_snowman__subcmd__help__subcmd__progress_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help progress commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__rate_commands] )) ||
_snowman__subcmd__help__subcmd__rate_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help rate commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__resume_commands] )) ||
_snowman__subcmd__help__subcmd__resume_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help resume commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__reverse_commands] )) ||
_snowman__subcmd__help__subcmd__reverse_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help reverse commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__stats_commands] )) ||
_snowman__subcmd__help__subcmd__stats_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help stats commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__test_commands] )) ||
_snowman__subcmd__help__subcmd__test_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help test commands' commands "$@"
}
(( $+functions[_snowman__subcmd__help__subcmd__words_commands] )) ||
_snowman__subcmd__help__subcmd__words_commands() {
    local commands; commands=()
    _describe -t commands 'snowman help words commands' commands "$@"
}
(( $+functions[_snowman__subcmd__man_commands] )) ||
_snowman__subcmd__man_commands() {
    local commands; commands=()
    _describe -t commands 'snowman man commands' commands "$@"
}
(( $+functions[_snowman__subcmd__marks_commands] )) ||
_snowman__subcmd__marks_commands() {
    local commands; commands=()
    _describe -t commands 'snowman marks commands' commands "$@"
}
(( $+functions[_snowman__subcmd__menu_commands] )) ||
_snowman__subcmd__menu_commands() {
    local commands; commands=()
    _describe -t commands 'snowman menu commands' commands "$@"
}
(( $+functions[_snowman__subcmd__merge_commands] )) ||
_snowman__subcmd__merge_commands() {
    local commands; commands=()
    _describe -t commands 'snowman merge commands' commands "$@"
}
(( $+functions[_snowman__subcmd__pin_commands] )) ||
_snowman__subcmd__pin_commands() {
    local commands; commands=()
    _describe -t commands 'snowman pin commands' commands "$@"
}
(( $+functions[_snowman__subcmd__progress_commands] )) ||
_snowman__subcmd__progress_commands() {
    local commands; commands=()
    _describe -t commands 'snowman progress commands' commands "$@"
}
(( $+functions[_snowman__subcmd__rate_commands] )) ||
_snowman__subcmd__rate_commands() {
    local commands; commands=()
    _describe -t commands 'snowman rate commands' commands "$@"
}
(( $+functions[_snowman__subcmd__resume_commands] )) ||
_snowman__subcmd__resume_commands() {
    local commands; commands=()
    _describe -t commands 'snowman resume commands' commands "$@"
}
(( $+functions[_snowman__subcmd__reverse_commands] )) ||
_snowman__subcmd__reverse_commands() {
    local commands; commands=()
    _describe -t commands 'snowman reverse commands' commands "$@"
}
(( $+functions[_snowman__subcmd__stats_commands] )) ||
_snowman__subcmd__stats_commands() {
    local commands; commands=()
    _describe -t commands 'snowman stats commands' commands "$@"
}
(( $+functions[_snowman__subcmd__test_commands] )) ||
_snowman__subcmd__test_commands() {
    local commands; commands=()
    _describe -t commands 'snowman test commands' commands "$@"
}
(( $+functions[_snowman__subcmd__words_commands] )) ||
_snowman__subcmd__words_commands() {
    local commands; commands=()
    _describe -t commands 'snowman words commands' commands "$@"
}

if [ "$funcstack[1]" = "_snowman" ]; then
    _snowman "$@"
else
    compdef _snowman snowman
fi
