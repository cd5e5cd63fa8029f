
use builtin;
use str;

set edit:completion:arg-completer[snowman] = {|@words|
    fn spaces {|n|
        builtin:repeat $n ' ' | str:join ''
    }
    fn cand {|text desc|
        edit:complex-candidate $text &display=$text' '(spaces (- 14 (wcswidth $text)))$desc
    }
    var command = 'snowman'
    for word $words[1..-1] {
        if (str:has-prefix $word '-') {
            break
        }
        set command = $command';'$word
    }
    var completions = [
        &'snowman'= {
            cand --difficulty 'starter, easy (20 guesses), normal (10), hard (6)'
            cand --lives 'How many misses lose a round, from 1 to 99'
            cand --words 'Your own list: text, Word, Excel, CSV or JSON'
            cand --category 'One category; part of its name will do'
            cand --column 'Its column; or all, categories, lines or pairs'
            cand --clue-column 'Its column of clues'
            cand --split 'What parts each word from its clue'
            cand --bank 'The language of the words alone'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand --art 'snowman or gallows'
            cand --player 'Whose record and settings to use'
            cand --seed 'Repeat a deal, and save nothing'
            cand -h ''
            cand --help ''
            cand -V ''
            cand --version ''
            cand --clues 'Show each clue from the start'
            cand --exact-accents 'Make accented letters separate guesses'
            cand --keys 'One key press is one guess'
            cand --plain 'Plain lines: no picture or color'
            cand --screen-reader 'Plain lines, worded for speech'
            cand --no-save 'Save nothing'
            cand daily 'Five words, the same for everyone, one try a day'
            cand friend 'Take turns to hide a word'
            cand challenge 'Send a word as a code, or play a friend''s code'
            cand evil 'He has no word yet, and dodges your guesses'
            cand reverse 'You think of a word, and he guesses it'
            cand menu 'Open the menu'
            cand resume 'Continue the unfinished round'
            cand test 'Take a spelling test'
            cand stats 'Show your record'
            cand progress 'Show how well each word of a list is known'
            cand class 'Show every player''s progress with a list'
            cand marks 'Show the mark book'
            cand categories 'List the categories, with their sizes'
            cand words 'List entries, with their categories and clues'
            cand rate 'Have the computer play a list, to find hard words'
            cand backup 'Write a whole copy of what is stored'
            cand merge 'Take in copies from other computers'
            cand pin 'Print the teacher''s PIN'
            cand credits 'Show the licenses'
            cand completions 'Print completions for a shell'
            cand man 'Print the manual page'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'snowman;daily'= {
            cand --difficulty 'starter, easy (20 guesses), normal (10), hard (6)'
            cand --lives 'How many misses lose a round, from 1 to 99'
            cand --bank 'The language of the words alone'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand --art 'snowman or gallows'
            cand --player 'Whose record and settings to use'
            cand --seed 'Repeat a deal, and save nothing'
            cand --date 'Play an earlier day''s word'
            cand -h ''
            cand --help ''
            cand --clues 'Show each clue from the start'
            cand --exact-accents 'Make accented letters separate guesses'
            cand --keys 'One key press is one guess'
            cand --plain 'Plain lines: no picture or color'
            cand --screen-reader 'Plain lines, worded for speech'
            cand --no-save 'Save nothing'
        }
        &'snowman;friend'= {
            cand --difficulty 'starter, easy (20 guesses), normal (10), hard (6)'
            cand --lives 'How many misses lose a round, from 1 to 99'
            cand --bank 'The language of the words alone'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand --art 'snowman or gallows'
            cand --player 'Whose record and settings to use'
            cand --seed 'Repeat a deal, and save nothing'
            cand -h ''
            cand --help ''
            cand --clues 'Show each clue from the start'
            cand --exact-accents 'Make accented letters separate guesses'
            cand --keys 'One key press is one guess'
            cand --plain 'Plain lines: no picture or color'
            cand --screen-reader 'Plain lines, worded for speech'
            cand --no-save 'Save nothing'
        }
        &'snowman;challenge'= {
            cand --difficulty 'starter, easy (20 guesses), normal (10), hard (6)'
            cand --lives 'How many misses lose a round, from 1 to 99'
            cand --bank 'The language of the words alone'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand --art 'snowman or gallows'
            cand --player 'Whose record and settings to use'
            cand --seed 'Repeat a deal, and save nothing'
            cand -h ''
            cand --help ''
            cand --clues 'Show each clue from the start'
            cand --exact-accents 'Make accented letters separate guesses'
            cand --keys 'One key press is one guess'
            cand --plain 'Plain lines: no picture or color'
            cand --screen-reader 'Plain lines, worded for speech'
            cand --no-save 'Save nothing'
        }
        &'snowman;evil'= {
            cand --difficulty 'starter, easy (20 guesses), normal (10), hard (6)'
            cand --lives 'How many misses lose a round, from 1 to 99'
            cand --bank 'The language of the words alone'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand --art 'snowman or gallows'
            cand --player 'Whose record and settings to use'
            cand --seed 'Repeat a deal, and save nothing'
            cand -h ''
            cand --help ''
            cand --clues 'Show each clue from the start'
            cand --exact-accents 'Make accented letters separate guesses'
            cand --keys 'One key press is one guess'
            cand --plain 'Plain lines: no picture or color'
            cand --screen-reader 'Plain lines, worded for speech'
            cand --no-save 'Save nothing'
        }
        &'snowman;reverse'= {
            cand --difficulty 'starter, easy (20 guesses), normal (10), hard (6)'
            cand --lives 'How many misses lose a round, from 1 to 99'
            cand --bank 'The language of the words alone'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand --art 'snowman or gallows'
            cand --player 'Whose record and settings to use'
            cand --seed 'Repeat a deal, and save nothing'
            cand -h ''
            cand --help ''
            cand --clues 'Show each clue from the start'
            cand --exact-accents 'Make accented letters separate guesses'
            cand --keys 'One key press is one guess'
            cand --plain 'Plain lines: no picture or color'
            cand --screen-reader 'Plain lines, worded for speech'
            cand --no-save 'Save nothing'
        }
        &'snowman;menu'= {
            cand --difficulty 'starter, easy (20 guesses), normal (10), hard (6)'
            cand --lives 'How many misses lose a round, from 1 to 99'
            cand --category 'One category; part of its name will do'
            cand --bank 'The language of the words alone'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand --art 'snowman or gallows'
            cand --player 'Whose record and settings to use'
            cand --seed 'Repeat a deal, and save nothing'
            cand -h ''
            cand --help ''
            cand --clues 'Show each clue from the start'
            cand --exact-accents 'Make accented letters separate guesses'
            cand --keys 'One key press is one guess'
            cand --plain 'Plain lines: no picture or color'
            cand --screen-reader 'Plain lines, worded for speech'
            cand --no-save 'Save nothing'
        }
        &'snowman;resume'= {
            cand --language 'Of the game and its words: en, de, es, fr'
            cand --art 'snowman or gallows'
            cand --player 'Whose record and settings to use'
            cand -h ''
            cand --help ''
            cand --keys 'One key press is one guess'
            cand --plain 'Plain lines: no picture or color'
            cand --screen-reader 'Plain lines, worded for speech'
        }
        &'snowman;test'= {
            cand --category 'One category; part of its name will do'
            cand --column 'Its column; or all, categories, lines or pairs'
            cand --clue-column 'Its column of clues'
            cand --split 'What parts each word from its clue'
            cand --ask 'How each word is given'
            cand --difficulty 'starter, easy (20 guesses), normal (10), hard (6)'
            cand --lives 'How many misses lose a round, from 1 to 99'
            cand --bank 'The language of the words alone'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand --art 'snowman or gallows'
            cand --player 'Whose record and settings to use'
            cand --seed 'Repeat a deal, and save nothing'
            cand -h ''
            cand --help ''
            cand --keys 'One key press is one guess'
            cand --plain 'Plain lines: no picture or color'
            cand --screen-reader 'Plain lines, worded for speech'
            cand --no-save 'Save nothing'
        }
        &'snowman;stats'= {
            cand --player 'Whose record and settings to use'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand -h ''
            cand --help ''
            cand --json 'Print JSON, for scripts'
            cand --plain 'Plain lines: no picture or color'
            cand --screen-reader 'Plain lines, worded for speech'
        }
        &'snowman;progress'= {
            cand --category 'One category; part of its name will do'
            cand --column 'Its column; or all, categories, lines or pairs'
            cand --clue-column 'Its column of clues'
            cand --split 'What parts each word from its clue'
            cand --player 'Whose record and settings to use'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand -h ''
            cand --help ''
            cand --screen-reader 'Plain lines, worded for speech'
        }
        &'snowman;class'= {
            cand --category 'One category; part of its name will do'
            cand --column 'Its column; or all, categories, lines or pairs'
            cand --clue-column 'Its column of clues'
            cand --split 'What parts each word from its clue'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand -h ''
            cand --help ''
            cand --plain 'Plain lines: no picture or color'
            cand --screen-reader 'Plain lines, worded for speech'
        }
        &'snowman;marks'= {
            cand --language 'Of the game and its words: en, de, es, fr'
            cand -h ''
            cand --help ''
            cand --plain 'Plain lines: no picture or color'
            cand --screen-reader 'Plain lines, worded for speech'
        }
        &'snowman;categories'= {
            cand --language 'Of the game and its words: en, de, es, fr'
            cand --bank 'The language of the words alone'
            cand -h ''
            cand --help ''
        }
        &'snowman;words'= {
            cand --difficulty 'Only one level: starter, easy, normal or hard'
            cand --category 'One category; part of its name will do'
            cand --column 'Its column; or all, categories, lines or pairs'
            cand --clue-column 'Its column of clues'
            cand --split 'What parts each word from its clue'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand --bank 'The language of the words alone'
            cand -h ''
            cand --help ''
        }
        &'snowman;rate'= {
            cand --category 'One category; part of its name will do'
            cand --column 'Its column; or all, categories, lines or pairs'
            cand --clue-column 'Its column of clues'
            cand --split 'What parts each word from its clue'
            cand --dictionary 'The words that the computer knows'
            cand --lives 'How many misses lose a round, from 1 to 99'
            cand --language 'Of the game and its words: en, de, es, fr'
            cand --bank 'The language of the words alone'
            cand -h ''
            cand --help ''
            cand --greedy 'Always try the likeliest letter, as a baseline'
        }
        &'snowman;backup'= {
            cand --language 'Of the game and its words: en, de, es, fr'
            cand -h ''
            cand --help ''
        }
        &'snowman;merge'= {
            cand --language 'Of the game and its words: en, de, es, fr'
            cand -h ''
            cand --help ''
        }
        &'snowman;pin'= {
            cand --language 'Of the game and its words: en, de, es, fr'
            cand -h ''
            cand --help ''
        }
        &'snowman;credits'= {
            cand --language 'Of the game and its words: en, de, es, fr'
            cand -h ''
            cand --help ''
        }
        &'snowman;completions'= {
            cand -h ''
            cand --help ''
        }
        &'snowman;man'= {
            cand -h ''
            cand --help ''
        }
        &'snowman;help'= {
            cand daily 'Five words, the same for everyone, one try a day'
            cand friend 'Take turns to hide a word'
            cand challenge 'Send a word as a code, or play a friend''s code'
            cand evil 'He has no word yet, and dodges your guesses'
            cand reverse 'You think of a word, and he guesses it'
            cand menu 'Open the menu'
            cand resume 'Continue the unfinished round'
            cand test 'Take a spelling test'
            cand stats 'Show your record'
            cand progress 'Show how well each word of a list is known'
            cand class 'Show every player''s progress with a list'
            cand marks 'Show the mark book'
            cand categories 'List the categories, with their sizes'
            cand words 'List entries, with their categories and clues'
            cand rate 'Have the computer play a list, to find hard words'
            cand backup 'Write a whole copy of what is stored'
            cand merge 'Take in copies from other computers'
            cand pin 'Print the teacher''s PIN'
            cand credits 'Show the licenses'
            cand completions 'Print completions for a shell'
            cand man 'Print the manual page'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'snowman;help;daily'= {
        }
        &'snowman;help;friend'= {
        }
        &'snowman;help;challenge'= {
        }
        &'snowman;help;evil'= {
        }
        &'snowman;help;reverse'= {
        }
        &'snowman;help;menu'= {
        }
        &'snowman;help;resume'= {
        }
        &'snowman;help;test'= {
        }
        &'snowman;help;stats'= {
        }
        &'snowman;help;progress'= {
        }
        &'snowman;help;class'= {
        }
        &'snowman;help;marks'= {
        }
        &'snowman;help;categories'= {
        }
        &'snowman;help;words'= {
        }
        &'snowman;help;rate'= {
        }
        &'snowman;help;backup'= {
        }
        &'snowman;help;merge'= {
        }
        &'snowman;help;pin'= {
        }
        &'snowman;help;credits'= {
        }
        &'snowman;help;completions'= {
        }
        &'snowman;help;man'= {
        }
        &'snowman;help;help'= {
        }
    ]
    $completions[$command]
}
