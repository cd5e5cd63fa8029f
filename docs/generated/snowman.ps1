
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'snowman' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'snowman'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'snowman' {
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'starter, easy (20 guesses), normal (10), hard (6)')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'How many misses lose a round, from 1 to 99')
            [CompletionResult]::new('--words', '--words', [CompletionResultType]::ParameterName, 'Your own list: text, Word, Excel, CSV or JSON')
            [CompletionResult]::new('--category', '--category', [CompletionResultType]::ParameterName, 'One category; part of its name will do')
            [CompletionResult]::new('--column', '--column', [CompletionResultType]::ParameterName, 'Its column; or all, categories, lines or pairs')
            [CompletionResult]::new('--clue-column', '--clue-column', [CompletionResultType]::ParameterName, 'Its column of clues')
            [CompletionResult]::new('--split', '--split', [CompletionResultType]::ParameterName, 'What parts each word from its clue')
            [CompletionResult]::new('--bank', '--bank', [CompletionResultType]::ParameterName, 'The language of the words alone')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('--art', '--art', [CompletionResultType]::ParameterName, 'snowman or gallows')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whose record and settings to use')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Repeat a deal, and save nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'V')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'version')
            [CompletionResult]::new('--clues', '--clues', [CompletionResultType]::ParameterName, 'Show each clue from the start')
            [CompletionResult]::new('--exact-accents', '--exact-accents', [CompletionResultType]::ParameterName, 'Make accented letters separate guesses')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'One key press is one guess')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Plain lines: no picture or color')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            [CompletionResult]::new('--no-save', '--no-save', [CompletionResultType]::ParameterName, 'Save nothing')
            [CompletionResult]::new('daily', 'daily', [CompletionResultType]::ParameterValue, 'Five words, the same for everyone, one try a day')
            [CompletionResult]::new('friend', 'friend', [CompletionResultType]::ParameterValue, 'Take turns to hide a word')
            [CompletionResult]::new('challenge', 'challenge', [CompletionResultType]::ParameterValue, 'Send a word as a code, or play a friend''s code')
            [CompletionResult]::new('evil', 'evil', [CompletionResultType]::ParameterValue, 'He has no word yet, and dodges your guesses')
            [CompletionResult]::new('reverse', 'reverse', [CompletionResultType]::ParameterValue, 'You think of a word, and he guesses it')
            [CompletionResult]::new('menu', 'menu', [CompletionResultType]::ParameterValue, 'Open the menu')
            [CompletionResult]::new('resume', 'resume', [CompletionResultType]::ParameterValue, 'Continue the unfinished round')
            [CompletionResult]::new('test', 'test', [CompletionResultType]::ParameterValue, 'Take a spelling test')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Show your record')
            [CompletionResult]::new('progress', 'progress', [CompletionResultType]::ParameterValue, 'Show how well each word of a list is known')
            [CompletionResult]::new('class', 'class', [CompletionResultType]::ParameterValue, 'Show every player''s progress with a list')
            [CompletionResult]::new('marks', 'marks', [CompletionResultType]::ParameterValue, 'Show the mark book')
            [CompletionResult]::new('categories', 'categories', [CompletionResultType]::ParameterValue, 'List the categories, with their sizes')
            [CompletionResult]::new('words', 'words', [CompletionResultType]::ParameterValue, 'List entries, with their categories and clues')
            [CompletionResult]::new('rate', 'rate', [CompletionResultType]::ParameterValue, 'Have the computer play a list, to find hard words')
            [CompletionResult]::new('backup', 'backup', [CompletionResultType]::ParameterValue, 'Write a whole copy of what is stored')
            [CompletionResult]::new('merge', 'merge', [CompletionResultType]::ParameterValue, 'Take in copies from other computers')
            [CompletionResult]::new('pin', 'pin', [CompletionResultType]::ParameterValue, 'Print the teacher''s PIN')
            [CompletionResult]::new('credits', 'credits', [CompletionResultType]::ParameterValue, 'Show the licenses')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print completions for a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the manual page')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'snowman;daily' {
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'starter, easy (20 guesses), normal (10), hard (6)')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'How many misses lose a round, from 1 to 99')
            [CompletionResult]::new('--bank', '--bank', [CompletionResultType]::ParameterName, 'The language of the words alone')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('--art', '--art', [CompletionResultType]::ParameterName, 'snowman or gallows')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whose record and settings to use')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Repeat a deal, and save nothing')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'Play an earlier day''s word')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--clues', '--clues', [CompletionResultType]::ParameterName, 'Show each clue from the start')
            [CompletionResult]::new('--exact-accents', '--exact-accents', [CompletionResultType]::ParameterName, 'Make accented letters separate guesses')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'One key press is one guess')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Plain lines: no picture or color')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            [CompletionResult]::new('--no-save', '--no-save', [CompletionResultType]::ParameterName, 'Save nothing')
            break
        }
        'snowman;friend' {
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'starter, easy (20 guesses), normal (10), hard (6)')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'How many misses lose a round, from 1 to 99')
            [CompletionResult]::new('--bank', '--bank', [CompletionResultType]::ParameterName, 'The language of the words alone')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('--art', '--art', [CompletionResultType]::ParameterName, 'snowman or gallows')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whose record and settings to use')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Repeat a deal, and save nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--clues', '--clues', [CompletionResultType]::ParameterName, 'Show each clue from the start')
            [CompletionResult]::new('--exact-accents', '--exact-accents', [CompletionResultType]::ParameterName, 'Make accented letters separate guesses')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'One key press is one guess')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Plain lines: no picture or color')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            [CompletionResult]::new('--no-save', '--no-save', [CompletionResultType]::ParameterName, 'Save nothing')
            break
        }
        'snowman;challenge' {
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'starter, easy (20 guesses), normal (10), hard (6)')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'How many misses lose a round, from 1 to 99')
            [CompletionResult]::new('--bank', '--bank', [CompletionResultType]::ParameterName, 'The language of the words alone')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('--art', '--art', [CompletionResultType]::ParameterName, 'snowman or gallows')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whose record and settings to use')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Repeat a deal, and save nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--clues', '--clues', [CompletionResultType]::ParameterName, 'Show each clue from the start')
            [CompletionResult]::new('--exact-accents', '--exact-accents', [CompletionResultType]::ParameterName, 'Make accented letters separate guesses')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'One key press is one guess')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Plain lines: no picture or color')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            [CompletionResult]::new('--no-save', '--no-save', [CompletionResultType]::ParameterName, 'Save nothing')
            break
        }
        'snowman;evil' {
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'starter, easy (20 guesses), normal (10), hard (6)')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'How many misses lose a round, from 1 to 99')
            [CompletionResult]::new('--bank', '--bank', [CompletionResultType]::ParameterName, 'The language of the words alone')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('--art', '--art', [CompletionResultType]::ParameterName, 'snowman or gallows')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whose record and settings to use')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Repeat a deal, and save nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--clues', '--clues', [CompletionResultType]::ParameterName, 'Show each clue from the start')
            [CompletionResult]::new('--exact-accents', '--exact-accents', [CompletionResultType]::ParameterName, 'Make accented letters separate guesses')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'One key press is one guess')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Plain lines: no picture or color')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            [CompletionResult]::new('--no-save', '--no-save', [CompletionResultType]::ParameterName, 'Save nothing')
            break
        }
        'snowman;reverse' {
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'starter, easy (20 guesses), normal (10), hard (6)')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'How many misses lose a round, from 1 to 99')
            [CompletionResult]::new('--bank', '--bank', [CompletionResultType]::ParameterName, 'The language of the words alone')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('--art', '--art', [CompletionResultType]::ParameterName, 'snowman or gallows')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whose record and settings to use')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Repeat a deal, and save nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--clues', '--clues', [CompletionResultType]::ParameterName, 'Show each clue from the start')
            [CompletionResult]::new('--exact-accents', '--exact-accents', [CompletionResultType]::ParameterName, 'Make accented letters separate guesses')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'One key press is one guess')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Plain lines: no picture or color')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            [CompletionResult]::new('--no-save', '--no-save', [CompletionResultType]::ParameterName, 'Save nothing')
            break
        }
        'snowman;menu' {
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'starter, easy (20 guesses), normal (10), hard (6)')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'How many misses lose a round, from 1 to 99')
            [CompletionResult]::new('--category', '--category', [CompletionResultType]::ParameterName, 'One category; part of its name will do')
            [CompletionResult]::new('--bank', '--bank', [CompletionResultType]::ParameterName, 'The language of the words alone')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('--art', '--art', [CompletionResultType]::ParameterName, 'snowman or gallows')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whose record and settings to use')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Repeat a deal, and save nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--clues', '--clues', [CompletionResultType]::ParameterName, 'Show each clue from the start')
            [CompletionResult]::new('--exact-accents', '--exact-accents', [CompletionResultType]::ParameterName, 'Make accented letters separate guesses')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'One key press is one guess')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Plain lines: no picture or color')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            [CompletionResult]::new('--no-save', '--no-save', [CompletionResultType]::ParameterName, 'Save nothing')
            break
        }
        'snowman;resume' {
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('--art', '--art', [CompletionResultType]::ParameterName, 'snowman or gallows')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whose record and settings to use')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'One key press is one guess')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Plain lines: no picture or color')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            break
        }
        'snowman;test' {
            [CompletionResult]::new('--category', '--category', [CompletionResultType]::ParameterName, 'One category; part of its name will do')
            [CompletionResult]::new('--column', '--column', [CompletionResultType]::ParameterName, 'Its column; or all, categories, lines or pairs')
            [CompletionResult]::new('--clue-column', '--clue-column', [CompletionResultType]::ParameterName, 'Its column of clues')
            [CompletionResult]::new('--split', '--split', [CompletionResultType]::ParameterName, 'What parts each word from its clue')
            [CompletionResult]::new('--ask', '--ask', [CompletionResultType]::ParameterName, 'How each word is given')
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'starter, easy (20 guesses), normal (10), hard (6)')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'How many misses lose a round, from 1 to 99')
            [CompletionResult]::new('--bank', '--bank', [CompletionResultType]::ParameterName, 'The language of the words alone')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('--art', '--art', [CompletionResultType]::ParameterName, 'snowman or gallows')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whose record and settings to use')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Repeat a deal, and save nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'One key press is one guess')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Plain lines: no picture or color')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            [CompletionResult]::new('--no-save', '--no-save', [CompletionResultType]::ParameterName, 'Save nothing')
            break
        }
        'snowman;stats' {
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whose record and settings to use')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, for scripts')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Plain lines: no picture or color')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            break
        }
        'snowman;progress' {
            [CompletionResult]::new('--category', '--category', [CompletionResultType]::ParameterName, 'One category; part of its name will do')
            [CompletionResult]::new('--column', '--column', [CompletionResultType]::ParameterName, 'Its column; or all, categories, lines or pairs')
            [CompletionResult]::new('--clue-column', '--clue-column', [CompletionResultType]::ParameterName, 'Its column of clues')
            [CompletionResult]::new('--split', '--split', [CompletionResultType]::ParameterName, 'What parts each word from its clue')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whose record and settings to use')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            break
        }
        'snowman;class' {
            [CompletionResult]::new('--category', '--category', [CompletionResultType]::ParameterName, 'One category; part of its name will do')
            [CompletionResult]::new('--column', '--column', [CompletionResultType]::ParameterName, 'Its column; or all, categories, lines or pairs')
            [CompletionResult]::new('--clue-column', '--clue-column', [CompletionResultType]::ParameterName, 'Its column of clues')
            [CompletionResult]::new('--split', '--split', [CompletionResultType]::ParameterName, 'What parts each word from its clue')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Plain lines: no picture or color')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            break
        }
        'snowman;marks' {
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Plain lines: no picture or color')
            [CompletionResult]::new('--screen-reader', '--screen-reader', [CompletionResultType]::ParameterName, 'Plain lines, worded for speech')
            break
        }
        'snowman;categories' {
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('--bank', '--bank', [CompletionResultType]::ParameterName, 'The language of the words alone')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            break
        }
        'snowman;words' {
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'Only one level: starter, easy, normal or hard')
            [CompletionResult]::new('--category', '--category', [CompletionResultType]::ParameterName, 'One category; part of its name will do')
            [CompletionResult]::new('--column', '--column', [CompletionResultType]::ParameterName, 'Its column; or all, categories, lines or pairs')
            [CompletionResult]::new('--clue-column', '--clue-column', [CompletionResultType]::ParameterName, 'Its column of clues')
            [CompletionResult]::new('--split', '--split', [CompletionResultType]::ParameterName, 'What parts each word from its clue')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('--bank', '--bank', [CompletionResultType]::ParameterName, 'The language of the words alone')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            break
        }
        'snowman;rate' {
            [CompletionResult]::new('--category', '--category', [CompletionResultType]::ParameterName, 'One category; part of its name will do')
            [CompletionResult]::new('--column', '--column', [CompletionResultType]::ParameterName, 'Its column; or all, categories, lines or pairs')
            [CompletionResult]::new('--clue-column', '--clue-column', [CompletionResultType]::ParameterName, 'Its column of clues')
            [CompletionResult]::new('--split', '--split', [CompletionResultType]::ParameterName, 'What parts each word from its clue')
            [CompletionResult]::new('--dictionary', '--dictionary', [CompletionResultType]::ParameterName, 'The words that the computer knows')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'How many misses lose a round, from 1 to 99')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('--bank', '--bank', [CompletionResultType]::ParameterName, 'The language of the words alone')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            [CompletionResult]::new('--greedy', '--greedy', [CompletionResultType]::ParameterName, 'Always try the likeliest letter, as a baseline')
            break
        }
        'snowman;backup' {
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            break
        }
        'snowman;merge' {
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            break
        }
        'snowman;pin' {
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            break
        }
        'snowman;credits' {
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Of the game and its words: en, de, es, fr')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            break
        }
        'snowman;completions' {
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            break
        }
        'snowman;man' {
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'h')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'help')
            break
        }
        'snowman;help' {
            [CompletionResult]::new('daily', 'daily', [CompletionResultType]::ParameterValue, 'Five words, the same for everyone, one try a day')
            [CompletionResult]::new('friend', 'friend', [CompletionResultType]::ParameterValue, 'Take turns to hide a word')
            [CompletionResult]::new('challenge', 'challenge', [CompletionResultType]::ParameterValue, 'Send a word as a code, or play a friend''s code')
            [CompletionResult]::new('evil', 'evil', [CompletionResultType]::ParameterValue, 'He has no word yet, and dodges your guesses')
            [CompletionResult]::new('reverse', 'reverse', [CompletionResultType]::ParameterValue, 'You think of a word, and he guesses it')
            [CompletionResult]::new('menu', 'menu', [CompletionResultType]::ParameterValue, 'Open the menu')
            [CompletionResult]::new('resume', 'resume', [CompletionResultType]::ParameterValue, 'Continue the unfinished round')
            [CompletionResult]::new('test', 'test', [CompletionResultType]::ParameterValue, 'Take a spelling test')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Show your record')
            [CompletionResult]::new('progress', 'progress', [CompletionResultType]::ParameterValue, 'Show how well each word of a list is known')
            [CompletionResult]::new('class', 'class', [CompletionResultType]::ParameterValue, 'Show every player''s progress with a list')
            [CompletionResult]::new('marks', 'marks', [CompletionResultType]::ParameterValue, 'Show the mark book')
            [CompletionResult]::new('categories', 'categories', [CompletionResultType]::ParameterValue, 'List the categories, with their sizes')
            [CompletionResult]::new('words', 'words', [CompletionResultType]::ParameterValue, 'List entries, with their categories and clues')
            [CompletionResult]::new('rate', 'rate', [CompletionResultType]::ParameterValue, 'Have the computer play a list, to find hard words')
            [CompletionResult]::new('backup', 'backup', [CompletionResultType]::ParameterValue, 'Write a whole copy of what is stored')
            [CompletionResult]::new('merge', 'merge', [CompletionResultType]::ParameterValue, 'Take in copies from other computers')
            [CompletionResult]::new('pin', 'pin', [CompletionResultType]::ParameterValue, 'Print the teacher''s PIN')
            [CompletionResult]::new('credits', 'credits', [CompletionResultType]::ParameterValue, 'Show the licenses')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print completions for a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the manual page')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'snowman;help;daily' {
            break
        }
        'snowman;help;friend' {
            break
        }
        'snowman;help;challenge' {
            break
        }
        'snowman;help;evil' {
            break
        }
        'snowman;help;reverse' {
            break
        }
        'snowman;help;menu' {
            break
        }
        'snowman;help;resume' {
            break
        }
        'snowman;help;test' {
            break
        }
        'snowman;help;stats' {
            break
        }
        'snowman;help;progress' {
            break
        }
        'snowman;help;class' {
            break
        }
        'snowman;help;marks' {
            break
        }
        'snowman;help;categories' {
            break
        }
        'snowman;help;words' {
            break
        }
        'snowman;help;rate' {
            break
        }
        'snowman;help;backup' {
            break
        }
        'snowman;help;merge' {
            break
        }
        'snowman;help;pin' {
            break
        }
        'snowman;help;credits' {
            break
        }
        'snowman;help;completions' {
            break
        }
        'snowman;help;man' {
            break
        }
        'snowman;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
