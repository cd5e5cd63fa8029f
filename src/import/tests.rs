use std::io::{Cursor, Read, Write};

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::Imported;
use crate::language::Language;
use crate::rules::tests::{awkward_text, rng};
use crate::rules::text;

fn options(column: Option<&str>, clues: Option<&str>) -> super::Options {
    super::Options::from_fields(&[column, clues].map(|value| value.unwrap_or("").into()))
}

pub fn parse(file: &[u8], column: Option<&str>) -> Result<Imported, String> {
    super::parse(
        file.into(),
        b"",
        &options(column, None),
        Language::english(),
    )
    .map_err(|error| text::clean(&error.to_string()))
}

pub fn read(file: impl AsRef<[u8]>, column: Option<&str>) -> Imported {
    let shown = String::from_utf8_lossy(file.as_ref());
    parse(file.as_ref(), column).unwrap_or_else(|why| panic!("{shown:?}: {why}"))
}

/// Each entry as `word@category=clue`, with `|` between them.
pub fn rows(list: &Imported) -> String {
    let part = |sign: &str, text: &str| {
        if text.is_empty() {
            String::new()
        } else {
            format!("{sign}{text}")
        }
    };
    let rows = list.entries.iter().map(|entry| {
        format!(
            "{}{}{}",
            entry.text,
            part("@", &entry.category),
            part("=", &entry.clue)
        )
    });
    rows.collect::<Vec<_>>().join("|")
}

fn check(cases: &[(&str, &str)]) {
    let wrong: Vec<String> = cases
        .iter()
        .filter_map(|(file, expected)| {
            let got = parse(file.as_bytes(), None).map(|list| rows(&list));
            (got.as_deref() != Ok(expected)).then(|| format!("{file:?} gave {got:?}"))
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn one_entry_a_line() {
    check(&[
        (
            "\u{feff}Owl\r\n WREN\u{a0}\r\n\r\n\u{200b}hawk\r\nowl",
            "Owl|WREN|hawk",
        ),
        ("owl\rwren\r", "owl|wren"),
        ("it's\nit’s\ncafé\ncafe\u{301}\n", "it's|café"),
        (
            "1. owl\n2) wren\n(3) hawk\n4.kite\n5 - crow\n#6 dove\n",
            "owl|wren|hawk|kite|crow|dove",
        ),
        ("1 owl\n2 wren\n", "owl|wren"),
        ("1.\towl\n2.\twren\n", "owl|wren"),
        ("•\towl\n•\twren\n", "owl|wren"),
        ("a) owl\nb) wren\n", "owl|wren"),
        ("a.\towl\nb.\twren\n", "owl|wren"),
        ("o\towl\no\twren\n", "owl|wren"),
        ("i. owl ____\nii. wren ____\n", "owl|wren"),
        ("а) кот\nб) дом\n", "кот|дом"),
        ("barn  owl\nsea  eagle\n", "barn owl|sea eagle"),
        (
            "owl     wren    hawk\nkite    crow    dove\n",
            "owl|wren|hawk|kite|crow|dove",
        ),
        ("- [ ] owl\n- [x] **wren**\n", "owl|wren"),
        ("1. owl\t3. hawk\n2. wren\t4. kite\n", "owl|hawk|wren|kite"),
        (
            "3 little pigs\nowl\n3.5 inch disk\n",
            "3 little pigs|owl|3.5 inch disk",
        ),
        ("owl,\nwren,\n", "owl|wren"),
        (
            "\x1b[1;31mowl\x1b[0m\nwr\x1b]0;title\x07en\0\nha\u{202e}wk\n",
            "owl|wren|hawk",
        ),
    ]);
}

#[test]
fn titles_and_headings() {
    check(&[
        ("Spelling words\nowl\nwren\n", "owl|wren"),
        ("Room Nine\n\nowl\nwren\n", "owl|wren"),
        (
            "Week 1\nowl\nwren\n\nWeek 2\ncod\neel\n",
            "owl@Week 1|wren@Week 1|cod@Week 2|eel@Week 2",
        ),
        (
            "BIRDS\nowl\nwren\n\nFRUIT\nfig\n",
            "owl@BIRDS|wren@BIRDS|fig@FRUIT",
        ),
        (
            "1. owl\n2. wren\n\nBonus\n3. hawk\n\nTest on Friday!\n",
            "owl|wren|hawk@Bonus",
        ),
        (
            "Dear all,\nHere they are. Have fun.\n\nowl\nwren\nhawk\n\nThe test is on Friday.\n",
            "owl|wren|hawk",
        ),
        ("Year 3 Spellings\nAutumn Term\nowl\nwren\n", "owl|wren"),
        (
            "Unit 4: Birds\nowl: hoots\nwren: sings\n",
            "owl=hoots|wren=sings",
        ),
        (
            "owl\nwren\nhawk\n\n- kite\n- crow\n",
            "owl|wren|hawk|kite|crow",
        ),
        (
            "Time will tell.\n\nLive and learn.\n\nHaste makes waste.\n",
            "Time will tell.|Live and learn.|Haste makes waste.",
        ),
        ("Room Nine\n\"\"\nowl\nwren\n", "owl|wren"),
        (
            "Time will tell\n\nLive and learn\nHaste makes waste\n",
            "Time will tell|Live and learn|Haste makes waste",
        ),
        ("Birds\n1. owl\n2. wren\n", "owl|wren"),
        (
            "Name: ____\nLearn these by Friday!\n\n1. owl\n2. wren\n",
            "owl|wren",
        ),
        ("Word\nowl\nwren\n", "owl|wren"),
        ("# Birds\n- owl\n\n## Fish\n- cod\n", "owl@Birds|cod@Fish"),
        ("Birds:\nowl\n[Fish]\ncod\n", "owl@Birds|cod@Fish"),
        ("barn owl\nwren\nhawk\n", "barn owl|wren|hawk"),
        ("New York\n\nParis\n\nRome\n", "New York|Paris|Rome"),
        (
            "a man of few words\nbetter late than never\n",
            "a man of few words|better late than never",
        ),
        ("word\n", "word"),
    ]);
}

#[test]
fn definitions() {
    check(&[
        (
            "owl - hoots, and hunts\nwell-off: rich\nwren—small\nkite = soars\n",
            "owl=hoots, and hunts|well-off=rich|wren=small|kite=soars",
        ),
        (
            "1. **owl**: hoots\n2. wren (noun) – small\n3. kite (a bird)\n",
            "owl=hoots|wren=small|kite=a bird",
        ),
        (
            "glad: happy, merry, jolly\nsad: blue, down, low\n",
            "glad=happy, merry, jolly|sad=blue, down, low",
        ),
        ("owl\u{a0}-\u{a0}hoots\n", "owl=hoots"),
        ("owl\thoots at night\n", "owl=hoots at night"),
        (
            "1. owl\n   Hoots at night.\n2. wren\n   A small bird.\n",
            "owl=Hoots at night.|wren=A small bird.",
        ),
        (
            "owl - hoots\n  all night\nwren - sings\n",
            "owl=hoots all night|wren=sings",
        ),
        (
            "1. owl  The owl hoots.\n2. wren  A wren sings.\n",
            "owl=The owl hoots.|wren=A wren sings.",
        ),
        (
            "Birds: owl, wren\nFish Names: cod, eel\n",
            "owl@Birds|wren@Birds|cod@Fish Names|eel@Fish Names",
        ),
    ]);
}

#[test]
fn many_on_a_line_or_a_phrase() {
    check(&[
        ("owl, barn owl, wren, and hawk.\n", "owl|barn owl|wren|hawk"),
        ("owl;wren;hawk", "owl|wren|hawk"),
        ("owl,wren", "owl|wren"),
        ("owl\twren\thawk", "owl|wren|hawk"),
        ("\"owl\", \"wren\", \"hawk\"", "owl|wren|hawk"),
        ("owl, wren, hawk,\nkite, crow\n", "owl|wren|hawk|kite|crow"),
        (
            "owl, wren, hawk\nkite, crow, dove\n",
            "owl|wren|hawk|kite|crow|dove",
        ),
        (
            "Birds:\nowl, wren, hawk\n",
            "owl@Birds|wren@Birds|hawk@Birds",
        ),
        ("owl\nwren, hawk\nkite\n", "owl|wren|hawk|kite"),
        (
            "aa bb cc dd ee ff gg hh ii jj",
            "aa|bb|cc|dd|ee|ff|gg|hh|ii|jj",
        ),
        ("aa bb cc dd ee ff gg hh ii", "aa bb cc dd ee ff gg hh ii"),
        ("when it rains, it pours\n", "when it rains, it pours"),
        (
            "easy come, easy go\nno pain, no gain\n",
            "easy come, easy go|no pain, no gain",
        ),
        (
            "ready, set, go\ntime will tell\nlive and learn\n",
            "ready, set, go|time will tell|live and learn",
        ),
    ]);
}

#[test]
fn tables() {
    check(&[
        (
            "owl,\"Hoots, and hunts mice\"\nwren,A small bird\n",
            "owl=Hoots, and hunts mice|wren=A small bird",
        ),
        ("word,clue\nowl,Hoots, and hunts\n", "owl=Hoots, and hunts"),
        (
            "word, clue\nowl, \"Hoots, and hunts\"\n",
            "owl=Hoots, and hunts",
        ),
        (
            "ID;Topic;Spelling word;Hint\n1;Birds;owl;Hoots, hunts\n;;;\n",
            "owl@Birds=Hoots, hunts",
        ),
        ("My list,\n\nDefinition,Term\nHoots,owl\n", "owl=Hoots"),
        ("sep=;\nWort;Hinweis\nEule;ruft\n", "Eule=ruft"),
        ("| Word | Clue |\n|---|---|\n| owl | Hoots |\n", "owl=Hoots"),
        (
            "Hoots in the night,owl\nA very small bird,wren\n",
            "owl=Hoots in the night|wren=A very small bird",
        ),
        (
            "Birds,owl\nBirds,wren\nFish,cod\nFish,eel\n",
            "owl@Birds|wren@Birds|cod@Fish|eel@Fish",
        ),
        ("1,owl\n2,wren\n", "owl|wren"),
        ("#separator:comma\n#deck:a, \"b\"\nёж, \"игл\"\n", "ёж=игл"),
        (
            "#separator:tab\n#columns:Meaning\tWord\nhoots\towl\n",
            "owl=hoots",
        ),
        (
            "word,clue\nowl,\"Hoots\n// a lot\"\nwren,Sings\n",
            "owl=Hoots // a lot|wren=Sings",
        ),
        (
            "Term,Week,Word\nFall,1,owl\nFall,1,wren\nFall,2,hawk\n",
            "owl|wren|hawk",
        ),
        (
            "word\ta unit of language\nnoun\ta naming word\n",
            "word=a unit of language|noun=a naming word",
        ),
        ("French,English\nchien,dog\n", "chien=dog"),
        (
            "Country,Capital\nPeru,Lima\nItaly,Rome\n",
            "Peru=Lima|Italy=Rome",
        ),
        (
            "#separator:tab\nAn {{c1::owl::bird}} hoots.\t\n",
            "owl=An owl hoots.",
        ),
        (
            "#separator:tab\n#tags column:3\nowl\tHoots\tnight\nwren\tSings\t\n",
            "owl=Hoots|wren=Sings",
        ),
        ("Bird,Sound\nowl,hoot\nwren,trill\n", "owl=hoot|wren=trill"),
        ("dog\tperro\ncat\tgato\n", "dog=perro|cat=gato"),
        ("dog,perro;cat,gato", "dog=perro|cat=gato"),
        (
            "Birds,Trees\nowl,oak\nwren,\n",
            "owl@Birds|oak@Trees|wren@Birds",
        ),
        (
            "Week 1,Week 2\nowl,oak\nwren,elm\n",
            "owl@Week 1|oak@Week 2|wren@Week 1|elm@Week 2",
        ),
        (
            "Nature Report\n\nBirds,Trees\nowl,oak\n",
            "owl@Birds|oak@Trees",
        ),
        ("```csv\nword,clue\nowl,Hoots\n```\n", "owl=Hoots"),
        (
            "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\nab\tBirds\t<b>owl</b>[sound:o.mp3]\tHoots<br>&amp; hunts\tnight\n",
            "owl@Birds=Hoots & hunts",
        ),
    ]);
}

#[test]
fn json_at_any_nesting() {
    check(&[
        (r#"["owl", "barn owl"]"#, "owl|barn owl"),
        ("// saved\n[\"owl\"]", "owl"),
        (
            r#"{"Birds": ["owl"], "Fish": ["cod"]}"#,
            "owl@Birds|cod@Fish",
        ),
        (
            r#"{"title": "Birds", "version": 2, "words": ["owl"]}"#,
            "owl@Birds",
        ),
        (
            r#"{"meta": {"author": "x"}, "data": {"words": [{"id": 1, "word": "owl", "hint": "Hoots"}]}}"#,
            "owl=Hoots",
        ),
        (
            r#"{"categories": [{"name": "Birds", "words": [{"word": "owl", "hints": ["Hoots"]}]}]}"#,
            "owl@Birds=Hoots",
        ),
        (
            r#"[{"category": "Birds", "answer": "owl", "question": "Who hoots?"}]"#,
            "owl@Birds=Who hoots?",
        ),
        (
            r#"{"Birds": {"owl": "Hoots", "wren": "Small"}}"#,
            "owl@Birds=Hoots|wren@Birds=Small",
        ),
        (r#"{"owl": {"hint": "Hoots"}}"#, "owl=Hoots"),
        (r#"{"owl": 1, "wren": 1}"#, "owl|wren"),
        (r#"[{"word": "owl"}, {"wrd": "wren"}]"#, "owl"),
        (r#"{"Settings": ["desert"]}"#, "desert@Settings"),
        (
            r#"{"cod": "Swims", "eel": "Wriggles", "owl": "Hoots", "word": "Is said"}"#,
            "cod=Swims|eel=Wriggles|owl=Hoots|word=Is said",
        ),
        (r#"{"FR": "France", "PE": "Peru"}"#, "FR=France|PE=Peru"),
        (
            r#"[{"secretWord": "owl", "hintText": "Hoots"}]"#,
            "owl=Hoots",
        ),
        (
            r#"[["owl", "Hoots"], ["wren", "Small"]]"#,
            "owl=Hoots|wren=Small",
        ),
        (r#"[{"bird": "owl", "about": "It hoots"}]"#, "owl=It hoots"),
        ("{\"word\": \"owl\"}\n{\"word\": \"wren\"}\n", "owl|wren"),
        (
            r#"[{"word": "o\u001b[2Jwl", "hint": "a\u202eb"}]"#,
            "owl=ab",
        ),
    ]);
}

#[test]
fn khangman_and_spell_checkers() {
    check(&[
        (
            "<?xml version=\"1.0\"?>\n<!DOCTYPE kvtml SYSTEM \"absent.dtd\">\n<kvtml><information><title>Birds</title></information><entries>\
             <entry><translation><text>owl</text><comment>Hoots &amp; hunts</comment></translation></entry></entries></kvtml>",
            "owl@Birds=Hoots & hunts",
        ),
        (
            "<kvtml><e><o>ugle</o><t>owl</t></e><e><o>ravn</o><t/></e></kvtml>",
            "ugle=owl|ravn",
        ),
        (
            "3\n\tA comment\nowl/SM\nwren po:noun\nhawk/M\t1\n",
            "owl|wren|hawk",
        ),
        ("personal_ws-1.1 en 1\nowl\n", "owl"),
        ("2026\nowl\nand/or\nwren\n", "owl|and/or|wren"),
        (
            "OOoUserDict1\nlang: <none>\ntype: positive\n---\nowl\n",
            "owl",
        ),
    ]);
}

#[test]
fn the_word_is_the_named_column_or_else_the_leftmost() {
    check(&[
        (
            "Greek,English\nγάτα,cat\nψωμί,bread\n",
            "γάτα=cat|ψωμί=bread",
        ),
        (
            "Singular,Plural,English\ndas Ei,die Eier,egg\nalt,,old\nneu,,new\n",
            "das Ei=egg|alt=old|neu=new",
        ),
        ("x7Q,owl,hoot\nk2P,wren,trill\n", "owl=hoot|wren=trill"),
        (
            "see|I ___ it\nsee|We ___ you\nsee|They ___ us\nrun|I ___ fast\n",
            "see=I ___ it; We ___ you; They ___ us|run=I ___ fast",
        ),
        (
            "Topic,Word\nBirds,owl\n,wren\nFish,cod\n",
            "owl@Birds|wren@Birds|cod@Fish",
        ),
        (
            "big deal => important\nold hat => dated\n",
            "big deal=important|old hat=dated",
        ),
        (
            "Week 1\nowl,a night bird\nwren,a small bird\n",
            "owl=a night bird|wren=a small bird",
        ),
        (
            "Name:,,Date:\n\nNo.,Key word,Definition\n1,owl,Hoots\n",
            "owl=Hoots",
        ),
        (
            "# Birds\nSome words.\n\n| Eng | Cym |\n|---|---|\n| owl | tylluan |\n\n# Fish\n| A | B |\n|:--|--|\n| cod | penfras |\n> The end\n",
            "owl@Birds=tylluan|cod@Fish=penfras",
        ),
        ("la casa ; dom\nel gato ; kot\n", "la casa=dom|el gato=kot"),
        (
            "aider ([qqn] à faire)\thelp\naider ([qqn] à faire)\thelp\nlire\tread\n",
            "aider=help|lire=read",
        ),
        (
            "Short words, long words, and more\n1. owl\n2. wren\n",
            "owl|wren",
        ),
        ("German,English,Notes\nTür,door,f\n", "Tür=door"),
        ("Word,Look,Cover,Write\nowl,,,\nwren,,,\n", "owl|wren"),
    ]);
}

#[test]
fn a_row_of_data_is_no_header_for_having_a_known_word() {
    check(&[
        (
            "el pan\tbread\nla voz\tvoice, word\nel mar\tsea\n",
            "el pan=bread|la voz=voice, word|el mar=sea",
        ),
        (
            "pan\tbread\npalabra\tword\nmar\tsea\n",
            "pan=bread|palabra=word|mar=sea",
        ),
        ("palabra\tword\npan\tbread\n", "palabra=word|pan=bread"),
        (
            "Antwort\tanswer\nBrot\tbread\n",
            "Antwort=answer|Brot=bread",
        ),
        ("answer\treply\nbig\tlarge\n", "answer=reply|big=large"),
        (
            "big\tlarge\nreply\tgive an answer\nsad\tlow\n",
            "big=large|reply=give an answer|sad=low",
        ),
        ("Year 3,autumn\nWord,Clue\nowl,Hoots\n", "owl=Hoots"),
    ]);
}

#[test]
fn a_comma_in_a_clue_is_only_a_comma() {
    check(&[
        (
            "owl\tbird\npal\ta name, word, or title\ncod\tfish\n",
            "owl=bird|pal=a name, word, or title|cod=fish",
        ),
        (
            "owl,hoots\nwren,small, brown\ncod,swims\n",
            "owl=hoots|wren=small, brown|cod=swims",
        ),
    ]);
}

#[test]
fn numbered_words_are_the_list_however_few() {
    let above = "Look, say, cover, write, check. Our test is on Friday!\n";
    let below = "Tuesday: ABC order\n- Write each word in a sentence.\nThank you!\nRoom Twelve\n";
    let words = ["owl", "wren", "hawk", "kite", "crow", "dove", "swan"];
    for count in 2..=words.len() {
        let numbered: String = (0..count)
            .map(|place| format!("{}. {}\n", place + 1, words[place]))
            .collect();
        assert_eq!(
            rows(&read([above, &numbered, below].concat(), None)),
            words[..count].join("|")
        );
    }
}

#[test]
fn a_nearly_empty_column_is_neither_the_clue_nor_the_category() {
    check(&[
        (
            "sade\train\t\nlumi\tsnow\t\nsumu\tfog\tOnly at sea, and in the autumn\n",
            "sade=rain|lumi=snow|sumu=fog",
        ),
        (
            "Word,Suomi,Notes\nrain,sade,\nsnow,lumi,\nfog,sumu,rare\n",
            "rain=sade|snow=lumi|fog=sumu",
        ),
        (
            "sade\train\nlumi\tsnow\trare\nsumu\tfog\n",
            "sade=rain|lumi=snow|sumu=fog",
        ),
    ]);
}

#[test]
fn cards_give_each_gap_and_keep_a_quoted_tab() {
    check(&[
        (
            "#html:true\nAn [bird] and a [...] sing\tAn owl and a wren sing<br>\n",
            "owl=An owl and a wren sing|wren=An owl and a wren sing",
        ),
        ("#html:false\nowl\t\"a\tb\"\nwren\tc\n", "owl=a b|wren=c"),
    ]);
}

#[test]
fn the_clues_can_be_asked_for_by_column_or_by_pairs() {
    let with = |file: &str, words, clues| {
        super::parse(
            file.into(),
            b"",
            &options(words, clues),
            Language::english(),
        )
        .map(|list| rows(&list))
    };
    let table = "one,two,three\ndog,perro,chien\n";
    assert_eq!(with(table, None, Some("three")).unwrap(), "dog=chien");
    assert_eq!(with(table, Some("two"), Some("3")).unwrap(), "perro=chien");
    assert_eq!(
        with("dog,perro\ncat,gato\n", None, Some("1")).unwrap(),
        "perro=dog|gato=cat"
    );
    assert!(
        with(table, None, Some("9"))
            .unwrap_err()
            .to_string()
            .contains("--clue-column")
    );
    assert!(with("dog\ncat\n", None, Some("2")).is_err());
    assert_eq!(
        with(
            "Week 3 words\ndog\nel perro, m.\n\ncat\nel gato\n",
            Some("pairs"),
            None
        )
        .unwrap(),
        "dog@Week 3 words=el perro, m.|cat@Week 3 words=el gato"
    );
}

#[test]
fn a_column_named_like_a_reading_is_offered_by_its_number() {
    for name in ["all", "categories", "lines", "pairs"] {
        let file = format!("word,clue,{name}\nsock,for a foot,socks\n");
        let read = |column| {
            super::parse(
                file.clone().into(),
                b"",
                &options(column, None),
                Language::english(),
            )
            .unwrap()
        };
        assert_eq!(read(None).reading.columns[2].0, "3");
        assert_eq!(read(Some("3")).entries[0].text, "socks");
    }
}

#[test]
fn the_reading_does_not_change_with_the_length() {
    let letters = |number: usize| {
        format!(
            "{}{}",
            char::from(b'a' + (number % 26) as u8),
            char::from(b'a' + (number / 26) as u8)
        )
    };
    // Further down, the first column starts to repeat and to run to sentences.
    let row = |number| match number {
        ..40 => format!("el{0}\tthe{0}\n", letters(number)),
        _ => format!("uno de los dos\tone{}\n", letters(number)),
    };
    let cut_to = |length| rows(&read((0..length).map(row).collect::<String>(), None));
    assert!(
        [3, 10, 60]
            .iter()
            .all(|&length| cut_to(600).starts_with(&cut_to(length)))
    );
}

#[test]
fn a_note_is_no_part_of_the_secret_in_any_format() {
    for (written, word) in [
        ("azul (adj)", "azul"),
        ("field [2]", "field"),
        ("die Tür, -en", "die Tür"),
        ("owl •", "owl"),
        ("山[やま]", "山"),
        ("(to) run", "run"),
    ] {
        for shape in every_shape(&[written.into(), "wren".into(), "kite".into()]) {
            // Unquoted in CSV, the comma would part two cells.
            if !(written.contains(',') && shape.contains(",\"This")) {
                let list = read(&shape, None);
                assert_eq!(
                    (list.entries[0].text.as_str(), list.entries.len()),
                    (word, 3),
                    "{shape}"
                );
            }
        }
    }
}

#[test]
fn each_format_is_read_as_its_own_program_writes_it() {
    check(&[
        (
            "#html:true\n#made by:me\nna&iuml;ve\tit&#39;s simple\n# later\nWord\tClue\n",
            "naïve=it's simple|Word=Clue",
        ),
        (
            "#separator:Tab\n{{c1::It is {{c2::cold}}}} in {{c3::June::a month}}\tExtra\n",
            "cold=It is cold in June|June=It is cold in June",
        ),
        (
            "#separator:tab\nAn [...] hoots.\tAn owl hoots.\n",
            "owl=An owl hoots.",
        ),
        (
            "owl\t\"Wise\" bird\nwren\ta \"small\nkite\tsoars\"\n",
            "owl=\"Wise\" bird|wren=a \"small|kite=soars\"",
        ),
        (
            "owl\ta bird\nSee also: eagle\nwren\tsmall\n",
            "owl=a bird See also: eagle|wren=small",
        ),
        (
            "word,clue\nowl,\"It says, \"\"who\"\", at night\"\n",
            "owl=It says, \"who\", at night",
        ),
        (
            "owl\n\"barn\nowl\"\n\"ready, set, go\"\n",
            "owl|barn owl|ready, set, go",
        ),
        ("2 words\nm\\/s/A\nEU:n/B po:noun\n", "m/s|EU:n"),
        ("OOoUserDict1\ntype: positive\n---\nbar=ley\n", "barley"),
        (
            "<kvtml><e><o r='hoots'><x/>owl</o></e></kvtml>",
            "owl=hoots",
        ),
        (
            "Green group\nowl\nwren\n\nGold group\ncod\neel\n",
            "owl@Green group|wren@Green group|cod@Gold group|eel@Gold group",
        ),
        (
            "1. owl\nExample: It hoots\n2. wren\nExample: It sings\n",
            "owl=Example: It hoots|wren=Example: It sings",
        ),
    ]);
    let kvtml = "<kvtml><entries><entry><translation><text>owl</text></translation></entry></entries><lessons><entry id='0'/></lessons></kvtml>";
    assert_eq!(read(kvtml, None).skipped, 0);
}

const XLSX: &[u8] = include_bytes!("../../tests/fixtures/lists/weeks.xlsx");
const XLS: &[u8] = include_bytes!("../../tests/fixtures/lists/weeks.xls");
const ODS: &[u8] = include_bytes!("../../tests/fixtures/lists/weeks.ods");
const DOCX: &[u8] = include_bytes!("../../tests/fixtures/lists/handout.docx");

/// The zipped `file`, with each of its parts changed.
fn rezipped(file: &[u8], mut change: impl FnMut(Vec<u8>) -> Vec<u8>) -> Vec<u8> {
    let mut old = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let mut new = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..old.len() {
        let (mut part, mut content) = (old.by_index(number).unwrap(), Vec::new());
        part.read_to_end(&mut content).unwrap();
        let stored = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        new.start_file(String::from_utf8_lossy(part.name_raw()), stored)
            .unwrap();
        new.write_all(&change(content)).unwrap();
    }
    new.finish().unwrap().into_inner()
}

fn with_text_replaced(file: &[u8], old: &str, new: &str) -> Vec<u8> {
    rezipped(file, |part| {
        String::from_utf8_lossy(&part).replacen(old, new, 1).into()
    })
}

#[test]
fn spreadsheets_and_documents() {
    for file in [XLSX, XLS, ODS] {
        assert_eq!(
            rows(&read(file, None)),
            "owl@Birds=It hoots|café@Birds=A place for coffee|cod@Fish|eel@Fish"
        );
        assert_eq!(
            rows(&read(file, Some("Meaning"))),
            "It hoots@Birds=owl|A place for coffee@Birds=café"
        );
    }
    assert_eq!(
        rows(&read(DOCX, None)),
        "owl=It hoots|barn owl=It has a white face|though@Spellings|enough@Spellings"
    );
}

#[test]
fn a_stray_cell_in_the_far_corner_takes_no_room() {
    let far_row = r#"<row r="1048576"><c r="XFD1048576" t="inlineStr"><is><t>x</t></is></c></row></sheetData>"#;
    let xlsx = with_text_replaced(XLSX, "</sheetData>", far_row);
    let far_row = r#"<table:table-row table:number-rows-repeated="1048000"/><table:table-row><table:table-cell table:number-columns-repeated="16000"/><table:table-cell><text:p>x</text:p></table:table-cell></table:table-row></table:table>"#;
    for file in [xlsx, with_text_replaced(ODS, "</table:table>", far_row)] {
        let list = read(file, None);
        assert!(
            rows(&list).starts_with("owl@Birds") && format!("{list:?}").contains("text: \"x\""),
            "{list:?}"
        );
    }
    let refusal = parse(include_bytes!("../../tests/fixtures/lists/stray.xls"), None).unwrap_err();
    assert!(refusal.contains("row 65536"), "{refusal}");
}

#[test]
fn the_limits_count_what_is_unpacked_repeated_or_duplicated() {
    let bomb = include_bytes!("../../tests/fixtures/lists/unpacks-to-65-mib.docx");
    assert!(parse(bomb, None).unwrap_err().contains("64 MiB"));
    let repeated = with_text_replaced(
        ODS,
        "<table:table-cell ",
        r#"<table:table-cell table:number-columns-repeated="9000000000" "#,
    );
    assert!(parse(&repeated, None).unwrap_err().contains("cells"));
    assert!(
        parse("a ".repeat(2_000_001).as_bytes(), None)
            .unwrap_err()
            .contains("entries")
    );
}

#[test]
fn a_column_that_cannot_apply_is_an_error() {
    let kvtml = b"<kvtml><e><o>owl</o></e></kvtml>";
    for (file, column) in [
        (&b"owl\nwren\n"[..], "2"),
        (b"[\"owl\"]", "2"),
        (b"[\"owl\"]", "lines"),
        (kvtml, "German"),
        (b"1\nowl/S\n", "categories"),
        (XLSX, "9"),
    ] {
        assert!(
            parse(file, Some(column)).unwrap_err().contains("--column"),
            "{column}"
        );
    }
}

#[test]
fn no_damage_to_an_office_file_causes_a_panic_or_a_control_code() {
    for seed in 0..400 {
        let mut rng = rng(seed);
        let file = [XLSX, XLS, ODS, DOCX][seed as usize % 4];
        let is_inside = file != XLS && rng.random_bool(0.8);
        let damage = |mut bytes: Vec<u8>| {
            for _ in 0..rng.random_range(0..3).min(bytes.len()) {
                let place = rng.random_range(0..bytes.len());
                bytes[place] = *[rng.random(), b'9', 0x1B, 0xFF, 0]
                    .choose(&mut rng)
                    .unwrap();
            }
            bytes
        };
        let file = if is_inside {
            rezipped(file, damage)
        } else {
            (0..3).fold(file.to_vec(), {
                let mut damage = damage;
                move |bytes, _| damage(bytes)
            })
        };
        assert_clean(&file, None);
    }
}

#[test]
fn column_settles_any_doubt() {
    let table = "dog,perro,chien\ncat,gato,chat\n";
    assert!(read(table, None).remarks_with_advice()[0].contains("--column"));
    for (file, column, expected) in [
        (table, "2", "perro=dog|gato=cat"),
        (table, "PERRO", "gato=cat"),
        (table, "categories", "cat@dog|gato@perro|chat@chien"),
        ("dog,perro\ncat,gato\n", "all", "dog|perro|cat|gato"),
        ("owl wren hawk\n", "all", "owl|wren|hawk"),
        (
            "Jaws: The Return\nready, set, go\n",
            "lines",
            "Jaws: The Return|ready, set, go",
        ),
        ("Bird\nowl\n", "bird", "owl"),
        (r#"[{"en": "dog", "es": "perro"}]"#, "es", "perro=dog"),
    ] {
        assert_eq!(rows(&read(file, Some(column))), expected);
    }
    let refused = parse(b"Word,Hint\nowl,Hoots\n", Some("Name")).unwrap_err();
    assert!(refused.contains("Word, Hint"), "{refused}");
}

#[test]
fn old_code_pages_are_recognized_and_named() {
    for (encoding, words) in [
        (encoding_rs::WINDOWS_1252, "niño\nárbol\ncorazón\n"),
        (encoding_rs::WINDOWS_1252, "café\nowl\n"),
        (encoding_rs::WINDOWS_1252, "cœur\nsœur\nnaïve\n"),
        (encoding_rs::WINDOWS_1250, "miś\nkoń\nłąka\n"),
        (encoding_rs::WINDOWS_1252, "Straße\nMädchen\nit’s\n"),
        (encoding_rs::WINDOWS_1250, "żółw\nksiążka\njabłko\n"),
        (encoding_rs::WINDOWS_1251, "собака\nкошка\nмолоко\n"),
        (encoding_rs::WINDOWS_1253, "θάλασσα\nήλιος\nβιβλίο\n"),
        (encoding_rs::WINDOWS_1254, "ağaç\nışık\nöğretmen\n"),
    ] {
        let list = read(encoding.encode(words).0, None);
        assert_eq!(rows(&list), words.trim().replace('\n', "|"));
        assert!(list.remarks_with_advice()[0].starts_with("Read as "));
    }
}

#[test]
fn what_was_read_and_skipped_is_said() {
    let list = read(
        "Word,Hint\n\nowl,Hoots\n\n,Lost\n123,Digits\nowl,Again\n",
        None,
    );
    assert_eq!(
        list.summary(),
        "1 word from column Word, clues from Hint; 1 duplicate left out."
    );
    assert_eq!(
        list.remarks_with_advice(),
        [
            "Skipped line 5 (\"Lost\"): its word is missing.",
            "Skipped line 6 (\"123\"): it has no letters to guess.",
        ]
    );
    let long = read(
        format!("owl\n{}\n{}", "a".repeat(81), "7\n".repeat(50)),
        None,
    );
    assert!(
        long.remarks_with_advice()[0].contains("line 2")
            && long.remarks_with_advice()[0].contains("80 characters")
    );
    assert_eq!(
        (
            long.remarks_with_advice().len(),
            long.remarks_with_advice()[12].as_str()
        ),
        (13, "Skipped 39 more.")
    );
}

#[test]
fn damage_is_named_by_its_line() {
    let garbled = read("owl\u{fffd}\nwr\u{fffd}n\n", None);
    assert_eq!(rows(&garbled), "owl");
    assert!(
        garbled.remarks_with_advice()[0].contains("line 1")
            && garbled.remarks_with_advice()[1].contains("line 2")
    );
    let unclosed = read("word,clue\nowl,\"Hoots\nwren,Small\"\n", None);
    assert!(
        unclosed.remarks_with_advice()[0].contains("line 2"),
        "{unclosed:?}"
    );
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    let deep = format!("<kvtml>{}", "<a>".repeat(100_000));
    let cases: [(&[u8], &str); 19] = [
        (
            b"list:\n  - word: owl\n  - word: wren\n  - word: kite\n",
            "YAML",
        ),
        (b"game:\n  colors:\n    hat: red\n", "YAML"),
        (b"fn main() {\n    play();\n}\n", "source code"),
        (
            br#"{"name": "app", "scripts": {"test": "run"}}"#,
            "settings",
        ),
        (
            b"OOoUserDict1\ntype: negative\n---\nwrok==work\n",
            "misspellings",
        ),
        (b"const words = [\"owl\"];", "source code"),
        (b"<words><word>owl</word></words>", "not KVTML"),
        (b"%PDF-1.7", "PDF"),
        (b"{\\rtf1 owl}", "RTF"),
        (b"PK\x03\x04word/", "Word"),
        (b"\xD0\xCF\x11\xE0", "Excel"),
        (
            &[0, 1, 2, 3, 200, 0, 0, 0, 1, 1, 1, 4, 5, 6, 7, 8, 9],
            "binary",
        ),
        (b"[\"owl\",", "JSON is broken"),
        (b"<html><p>owl</p></html>", "web page"),
        (b"<!DOCTYPE kvtml [<!ENTITY a \"b\">]><kvtml/>", "entities"),
        (deep.as_bytes(), "cut short"),
        (b" \n\n", "empty"),
        (b"word,clue\n", "no word to play"),
        (b"123\n456\n", "no letters"),
    ];
    for (file, cause) in cases {
        let refusal = parse(file, None).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

fn every_shape(words: &[String]) -> Vec<String> {
    let each = |row: &dyn Fn(usize, &str) -> String| -> String {
        words
            .iter()
            .enumerate()
            .map(|(number, word)| row(number + 1, word))
            .collect()
    };
    let objects: Vec<_> = words
        .iter()
        .map(|word| json!({"word": word, "hint": "A clue"}))
        .collect();
    vec![
        words.join("\n"),
        words.join(", "),
        words.join(";"),
        format!(
            "Week 3 spelling\n\n{}",
            each(&|number, word| format!("{number}. {word}\n"))
        ),
        format!(
            "# Heading\n{}",
            each(&|_, word| format!("* {word} - a clue, of sorts\n"))
        ),
        each(&|number, word| format!("{word},\"This is clue, number {number}\"\n")),
        each(&|number, word| format!("{word}\tThis is clue {number}\n")),
        format!(
            "No;Clue;Word\n{}",
            each(&|number, word| format!("{number};A clue;{word}\n"))
        ),
        json!(words).to_string(),
        format!("{:#}", json!({"Some": words})),
        json!({"data": {"words": objects}}).to_string(),
        format!(
            "<kvtml>{}</kvtml>",
            each(&|_, word| format!("<e><o>{word}</o></e>\n"))
        ),
    ]
}

fn every_encoding(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.replace('\n', "\r").into(),
    ]
}

#[test]
fn one_list_in_every_shape_gives_the_same_entries() {
    let pool: Vec<&str> =
        "owl|barn owl|Wren|well-off|it's|café|straße|İzmir|йогурт|λόγος|ice cream|kite|R2-D2|crow"
            .split('|')
            .collect();
    for seed in 0..12 {
        let mut rng = rng(seed);
        let count = rng.random_range(3..pool.len());
        let words: Vec<String> = pool
            .sample(&mut rng, count)
            .map(|word| word.to_string())
            .collect();
        for shape in every_shape(&words) {
            for file in every_encoding(&shape) {
                let entries = read(file, None).entries;
                assert!(
                    entries.iter().map(|entry| &entry.text).eq(&words),
                    "{shape}\n{entries:?}"
                );
            }
        }
    }
}

#[test]
fn no_bytes_cause_a_panic_or_reach_the_terminal_as_codes() {
    let fragments = [
        "\n",
        "\n",
        "\r",
        ",",
        ";",
        "\t",
        "|",
        "\"",
        " - ",
        ":",
        "#",
        "1. ",
        "[",
        "]",
        "{",
        "}",
        "word",
        "clue",
        "<kvtml>",
        "sep=",
        "#separator:tab\n",
        "#deck column:9\n",
        "#columns:",
        "#deck:",
        ", \"",
        "   ",
        "{{c1::",
        "}}",
        "\x1b[",
        "\u{9b}",
        "\u{202e}",
        "---",
        "\u{fffd}",
    ];
    let shapes = every_shape(&["owl".into(), "café".into(), "barn owl".into()]);
    for seed in 0..2500 {
        let mut rng = rng(seed);
        let mut file: Vec<u8> = if seed % 2 == 0 {
            shapes.choose(&mut rng).unwrap().clone().into()
        } else {
            Vec::new()
        };
        for _ in 0..rng.random_range(0..14) {
            let piece = match rng.random_range(0..6) {
                0 => vec![rng.random()],
                1 => awkward_text(&mut rng).into(),
                _ => fragments.choose(&mut rng).unwrap().as_bytes().to_vec(),
            };
            let place = rng.random_range(0..=file.len());
            file.splice(place..place, piece);
        }
        let column = *[None, None, None, Some("2"), Some("all"), Some("categories")]
            .choose(&mut rng)
            .unwrap();
        assert_clean(&file, column);
    }
}

fn assert_clean(file: &[u8], column: Option<&str>) {
    let shown: Vec<String> = match parse(file, column) {
        Ok(list) => [rows(&list), list.summary()]
            .into_iter()
            .chain(list.remarks_with_advice())
            .collect(),
        Err(refusal) => vec![refusal],
    };
    let is_a_code = |each: char| each.is_control() || each == '\u{202e}';
    assert!(
        !shown.concat().contains(is_a_code),
        "{:?}",
        text::clean(&shown.concat())
    );
}

#[test]
fn words_that_were_once_lost() {
    check(&[
        (
            "actual,answer,appear\nbuild,busy,caught\n",
            "actual|answer|appear|build|busy|caught",
        ),
        (
            "circle,word,early\nbuild,busy,caught\n",
            "circle|word|early|build|busy|caught",
        ),
        (
            "vivid\nMeaning: bright\nExample: So vivid\ntimid\nMeaning: shy\nExample: So timid\n",
            "vivid=Meaning: bright Example: So vivid|timid=Meaning: shy Example: So timid",
        ),
        (
            "day - light\nyear - 4 terms, 52 weeks, 12 months\nhour - time\n",
            "day=light|year=4 terms, 52 weeks, 12 months|hour=time",
        ),
        (
            "1.\towl\n2.\twren\n3.\tkite\nBonus\nbarn owl\nhawk\n",
            "owl|wren|kite|barn owl|hawk",
        ),
        (
            "vite : adv. Sans tarder\nlit : n. m. On y dort\n",
            "vite=adv. Sans tarder|lit=n. m. On y dort",
        ),
        (
            "owl\nwren\n\n| Word | Clue |\n|--|--|\n| cod | Swims |\n",
            "cod=Swims|owl|wren",
        ),
        (
            "Word,Clue,,Word,Clue\nowl,Hoots,,cod,Swims\nwren,Sings\n",
            "owl=Hoots|wren=Sings|cod=Swims",
        ),
        (
            "Bank\tbench\nTisch\ttable\nBank\tfor money\n",
            "Bank=bench; for money|Tisch=table",
        ),
        (
            "Wort,Plural,Suomi\nEi,Eier,muna\nKuh,Kühe,lehmä\n",
            "Ei=muna|Kuh=lehmä",
        ),
        (
            "owl,Hoots at night,TRUE\nwren,Sings all day,TRUE\ncod,Swims,TRUE\n",
            "owl=Hoots at night|wren=Sings all day|cod=Swims",
        ),
    ]);
    assert_eq!(
        read("March\nmarch\nMarch\n", None).left_out,
        [crate::rules::Entry::bare("march")]
    );
    let uneven = read("Word,Clue\n\"owl\nwren\",\"Hoots\nHunts\nSings\"\n", None);
    assert!(
        uneven.out_of_line.contains("wren")
            && uneven.remarks_with_advice().concat().contains("line up")
    );
    assert_eq!(
        rows(&read("owl - Eule\nwren - Zaunkönig\n", Some("2"))),
        "Eule=owl|Zaunkönig=wren"
    );
    assert_eq!(rows(&read("a:\n  b:\n    c: d\n", Some("lines"))), "c: d@b");
}

#[test]
fn a_hunspell_file_leaves_out_what_its_affixes_mark_as_wrong() {
    for (words, affixes) in [
        ("2\nowl/S\nowel/S!\n", "FORBIDDENWORD !"),
        ("2\nowl/aBbX\nowel/Bb\n", "FLAG long\nNEEDAFFIX Bb"),
        ("2\nowl/12\nowel/3,1\n", "FLAG num\nFORBIDDENWORD 1"),
        ("2\nowl/1\nowel/2\n", "AF 2\nAF S\nAF So\nONLYINCOMPOUND o"),
    ] {
        let list = super::parse(
            words.into(),
            affixes.as_bytes(),
            &options(None, None),
            Language::english(),
        );
        assert_eq!(rows(&list.unwrap()), "owl", "{affixes}");
    }
}

#[test]
fn advice_is_quoted_for_every_shell() {
    let advice = |header: &str| {
        read(format!("Word,{header}\nEule,owl\n"), None)
            .remarks_with_advice()
            .concat()
    };
    assert!(advice("English word").contains("--column \"English word\"."));
    assert!(advice("word%$x").contains("--column 2."));
}

/// Every line and cell has a made-up word of its own, which must turn up somewhere.
#[test]
fn no_word_is_lost() {
    let lines = [
        "@",
        "@ @",
        "@ @ @ @.",
        "1. @",
        "- @ - @",
        "@: @",
        "@:",
        "# @",
        "[@]",
        "  @ @ @",
        "@, @, @",
        "@,@",
        "@\t@",
        "@\t@\t@",
        "\t@",
        "@;@;@",
        "Week 3 @",
        "Name: @",
        "Example: @",
        "Word,Clue,@",
        "Word\t@\tPlural",
        "| @ | @ |",
        "|--|--|",
        "\"@\n@\",\"@\n@\n@\"",
        "12\t@",
        "",
        "",
    ];
    for seed in 0..1500 {
        let (mut rng, mut words) = (rng(seed), Vec::new());
        let kinds: Vec<&str> = lines.sample(&mut rng, 4).copied().collect();
        let mut file = String::new();
        for _ in 0..rng.random_range(1..40) {
            let mut pieces = kinds.choose(&mut rng).unwrap().split('@');
            file += pieces.next().unwrap();
            for piece in pieces {
                let word: String = (0..7).map(|_| rng.random_range('a'..='z')).collect();
                words.push(if rng.random_bool(0.2) {
                    word.to_uppercase()
                } else {
                    word
                });
                file.extend([words.last().unwrap(), piece]);
            }
            file.push('\n');
        }
        let column = [None, None, Some("all"), Some("2"), Some("pairs")][seed as usize % 5];
        if let Ok(list) = parse(file.as_bytes(), column) {
            let kept = format!("{:?}{:?}", list.entries, list.left_out);
            let lost: Vec<_> = words.iter().filter(|word| !kept.contains(*word)).collect();
            assert!(lost.is_empty(), "{column:?} lost {lost:?} of {file:?}");
        }
    }
}

#[test]
fn a_hyphen_on_nearly_every_line_parts_word_from_clue_unless_they_are_compounds() {
    check(&[
        (
            "1-saw-sierra\n2-tape measure-metro\n3-nail-clavo",
            "saw=sierra|tape measure=metro|nail=clavo",
        ),
        (
            "saw -sierra\nT-square- escuadra\nnail-clavo\nvice - torno",
            "saw=sierra|T-square=escuadra|nail=clavo|vice=torno",
        ),
        (
            "Wolke-cloud\nRegen-rain\nSchnee-snow",
            "Wolke=cloud|Regen=rain|Schnee=snow",
        ),
        ("co-own\nre-enter\nlong-term", "co-own|re-enter|long-term"),
        (
            "ice-cream\nwell-known\npart-time\nT-shirt",
            "ice-cream|well-known|part-time|T-shirt",
        ),
        (
            "un arc-en-ciel\nune grand-mère\nle week-end",
            "un arc-en-ciel|une grand-mère|le week-end",
        ),
        (
            "saw-sierra\ntape measure-metro\nax-hacha",
            "saw=sierra|tape measure=metro|ax=hacha",
        ),
        (
            "long-term: for years\npart-time: some days\nice-cold: freezing",
            "long-term=for years|part-time=some days|ice-cold=freezing",
        ),
        (
            "die Uhr, -en\ndie Tür, -en\nder Tag, -e",
            "die Uhr|die Tür|der Tag",
        ),
    ]);
}

#[test]
fn markdowns_marks_are_in_no_word_or_clue() {
    check(&[
        (
            "- **saw** `sierra` _cuts: wood_\n- __nail__ clavo",
            "saw=sierra cuts: wood|nail=clavo",
        ),
        (
            "- **der** Hund - *dog*\n- [Katze](k.html): cat",
            "der Hund=dog|Katze=cat",
        ),
        ("- **der** Hund\n- **die** Katze", "der Hund|die Katze"),
        (
            "1. be**cause**\n> for that reason\n2. Lehrer*innen",
            "because=for that reason|Lehrer*innen",
        ),
        (
            "owl - An ___ hoots ___ night\ncod - snake_case_word",
            "owl=An ___ hoots ___ night|cod=snake_case_word",
        ),
    ]);
}

#[test]
fn brackets_after_an_equals_sign_are_code_only_with_a_programs_list_in_them() {
    check(&[(
        "Uhr = [e Uhr, -en] <br> clock\nTag = [taːk] day",
        "Uhr=[e Uhr, -en] clock|Tag=[taːk] day",
    )]);
    for code in ["words = [\n'owl'\n]", "words = ['owl', 'cod']"] {
        assert!(
            parse(code.as_bytes(), None)
                .unwrap_err()
                .contains("source code")
        );
    }
}

#[test]
fn a_header_is_found_over_a_sentence_and_in_languages_that_we_do_not_know() {
    check(&[
        (
            "Suomi,Kymri\ntalo,ty\nMinä olen täällä.,Dw i yma.\nkoira,ci",
            "talo=ty|Minä olen täällä.=Dw i yma.|koira=ci",
        ),
        (
            "anglais,finnois,gallois\nhouse,talo,ty\ndog,koira,ci\nbread,leipä,bara",
            "house=talo|dog=koira|bread=leipä",
        ),
        (
            "polish,pulir\nwash,lavar\nsweep,barrer\ndry,secar",
            "polish=pulir|wash=lavar|sweep=barrer|dry=secar",
        ),
        (
            "French,francés\ndog,perro\ncat,gato\nox,buey",
            "French=francés|dog=perro|cat=gato|ox=buey",
        ),
        (
            "suomi,kymri,eesti,norsk,dansk\ntalo,ty,maja\nkoira,ci,koer\nvesi,dwr,vesi",
            "talo=ty|koira=ci|vesi=dwr",
        ),
    ]);
}

#[test]
fn the_language_of_the_words_tells_an_old_code_page() {
    let file = b"barom\xE8tre\nentra\xEEneur\n\xE9plucher\nnatation\ngermer\nbanane\nopaque\n";
    let list = super::parse(
        file.into(),
        b"",
        &options(None, None),
        Language::coded("fr").unwrap(),
    );
    assert_eq!(list.unwrap().entries[0].text, "baromètre");
}

#[test]
fn a_line_is_judged_by_whether_it_has_the_shape_of_its_neighbors() {
    check(&[
        (
            "Tal (n) = la vallée\nListe (f) = la liste\nword list = une liste\nBach (m) = le ruisseau",
            "Tal=la vallée|Liste=la liste|word list=une liste|Bach=le ruisseau",
        ),
        (
            "Learn these for Friday\noak= a tree\nfern =a plant\nmoss => soft and green\nivy\nelm->a tree too\nyew = dark\nash = pale",
            "oak=a tree|fern=a plant|moss=soft and green|ivy|elm=a tree too|yew=dark|ash=pale",
        ),
        (
            "# From the red book\nword,clue\nowl,Hoots\nwren,Tiny",
            "owl=Hoots|wren=Tiny",
        ),
        (
            "# Birds\nowl,Hoots\nwren,Tiny\n# Fish\ncod,Fried",
            "owl@Birds=Hoots|wren@Birds=Tiny|cod@Fish=Fried",
        ),
        (
            "Word list = Wortliste\nHut = hat\nHof = yard\nTor = gate",
            "Word list=Wortliste|Hut=hat|Hof=yard|Tor=gate",
        ),
        (
            "1. cat = chat\n2. dog=chien\n3. Copy these into your book\n4. owl = hibou\n5. hen = poule",
            "cat=chat|dog=chien|owl=hibou|hen=poule",
        ),
        (
            "pear- Birne\nplum -Pflaume\npea -> Erbse",
            "pear=Birne|plum=Pflaume|pea=Erbse",
        ),
        ("Spanish\ngato\nperro", "gato|perro"),
        ("English\nHistory\nArt", "English|History|Art"),
    ]);
}

#[test]
fn lines_that_alternate_get_a_remark_that_names_their_reading() {
    let advises_pairs = |file| {
        read(file, None)
            .remarks_with_advice()
            .concat()
            .contains("--column pairs")
    };
    assert!(advises_pairs(
        "owl\nEule\nwren\nZaunkönig\nhawk\nHabicht\ncrow\nKrähe"
    ));
    assert!(!advises_pairs(
        "owl\nMonday\nMay\nwren\nhawk\ncrow\nrook\nJune"
    ));
}

#[test]
fn a_sheet_of_notes_is_left_out_beside_a_sheet_that_has_a_header() {
    let words_beside = |other: [&str; 2]| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        workbook.add_worksheet().write_column(0, 0, other).unwrap();
        workbook
            .add_worksheet()
            .write_row_matrix(0, 0, [["Word", "Clue"], ["owl", "Hoots"]])
            .unwrap();
        read(workbook.save_to_buffer().unwrap(), None).count
    };
    assert_eq!(words_beside(["Print both sides", "Ask for spares"]), 1);
    assert_eq!(words_beside(["wren", "barn owl"]), 3);
}
