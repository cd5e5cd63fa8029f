use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::import::tests::{parse, read, rows};

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut file = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, content) in parts {
        file.start_file(*name, stored).unwrap();
        file.write_all(content.as_bytes()).unwrap();
    }
    file.finish().unwrap().into_inner()
}

const WORD_STYLES: &str = "<styles>
    <style styleId='Titre1'><name val='heading 1'/></style>
    <style styleId='Mine'><name val='My heading'/><basedOn val='Titre1'/></style>
    <style styleId='Key'><name val='Answers'/><rPr><vanish/></rPr></style>
    <style styleId='TM1'><name val='toc 1'/></style>
    <style styleId='Loop'><basedOn val='Loop'/></style>
</styles>";

/// `{owl}` is short for a run of text, and `[owl]` for a cell that holds one.
fn docx(body: &str) -> String {
    let body = body.replace('[', "<tc><p>{").replace(']', "}</p></tc>");
    let body = body.replace('{', "<r><t>").replace('}', "</t></r>");
    let file = zipped(&[
        ("word/styles.xml", WORD_STYLES),
        (
            "word/document2.xml",
            &format!("<document>{body}</document>"),
        ),
    ]);
    rows(&read(file, None))
}

#[test]
fn word_gives_only_the_text_that_shows() {
    for unseen in [
        "<r><drawing><pctWidth>0</pctWidth></drawing></r>",
        "<r><rPr><vanish/></rPr><t>x</t></r>",
        "<r><rPr><rStyle val='Key'/></rPr><t>x</t></r>",
        "<moveFrom>{x}</moveFrom><del><r><delText>x</delText></r></del>",
        "<r><instrText>PAGE</instrText></r>",
        "<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent>{Click here}</sdtContent></sdt>",
        "<r><ruby><rt>{x}</rt></ruby></r>",
        "<pPr><tabs><tab/></tabs><rPr><vanish/></rPr><pStyle val='Loop'/></pPr>",
    ] {
        assert_eq!(
            docx(&format!("<p>{unseen}{{owl}}</p><p>{{wren}}</p>")),
            "owl|wren",
            "{unseen}"
        );
    }
}

#[test]
fn words_paragraphs_keep_their_parts() {
    let item = "<pPr><numPr><numId val='1'/></numPr></pPr>";
    for (body, expected) in [
        (
            "<p>{o}<r><txbxContent><p>{wren}</p></txbxContent></r>{wl}</p>",
            "wren|owl",
        ),
        (
            "<p><pPr><framePr dropCap='drop'/></pPr>{O}</p><p>{wl}<r><cr/></r>{Wren}</p>",
            "Owl|Wren",
        ),
        (
            "<p><pPr><pStyle val='TM1'/></pPr>{Birds}</p><p><pPr><pStyle val='Mine'/></pPr>{Oiseaux}</p><p>{owl}</p>",
            "owl@Oiseaux",
        ),
        (
            &format!(
                "<p>{item}<r><br type='column'/></r>{{owl}}<r><br/></r>{{It hoots.}}</p><p>{item}{{wren}}</p><p>{{Thanks}}</p>"
            ),
            "owl=It hoots.|wren",
        ),
    ] {
        assert_eq!(docx(body), expected);
    }
}

#[test]
fn merged_and_numbered_cells_keep_their_places() {
    let merged = |text| format!("<tc><tcPr><gridSpan val='2'/></tcPr><p>{{{text}}}</p></tc>");
    let numbered =
        |text| format!("<tc><p><pPr><numPr><numId val='1'/></numPr></pPr>{{{text}}}</p></tc>");
    for (table, expected) in [
        (
            format!("<tr>{}[Clue]</tr><tr>[owl][][Hoots]</tr>", merged("Word")),
            "owl=Hoots",
        ),
        (
            format!(
                "<tr>[Word][Clue]</tr><tr>{}</tr><tr>[owl][Hoots]</tr>",
                merged("Night")
            ),
            "owl@Night=Hoots",
        ),
        (
            format!(
                "<tr>{}{}</tr><tr>{}{}</tr>",
                numbered("owl"),
                numbered("cod"),
                numbered("wren"),
                numbered("eel")
            ),
            "owl|cod|wren|eel",
        ),
    ] {
        assert_eq!(docx(&format!("<tbl>{table}</tbl>")), expected);
    }
    assert_eq!(
        docx("<tbl><tr>[Name:][Date:]</tr></tbl><p>{barn owl}</p><p>{wren}</p>"),
        "barn owl|wren"
    );
}

#[test]
fn opendocument_gives_only_the_text_that_shows() {
    let styles = "<style name='Off'><text-properties display='none'/><table-properties display='false'/></style>";
    let content = |body: &str| {
        rows(&read(
            zipped(&[("content.xml", &format!("<d>{styles}{body}</d>"))]),
            None,
        ))
    };
    for unseen in [
        "<note><note-citation>1</note-citation><p>x</p></note>",
        "<draw:frame><svg:title>x</svg:title><svg:desc>x</svg:desc></draw:frame>",
        "<ruby-text>x</ruby-text>",
        "<span style-name='Off'>x</span>",
    ] {
        assert_eq!(
            content(&format!("<p>o{unseen}wl</p><p>wren</p>")),
            "owl|wren",
            "{unseen}"
        );
    }
    let table = |attributes, word| {
        format!(
            "<table {attributes}><table-row><table-cell><p>{word}</p></table-cell></table-row></table>"
        )
    };
    let (owl, cod) = (table("name='Table1'", "owl"), table("name='Table2'", "cod"));
    assert_eq!(
        content(&format!("<h>Birds</h>{owl}<h>Fish</h>{cod}")),
        "owl@Birds|cod@Fish"
    );
    let hidden = table("style-name='Off'", "x");
    assert_eq!(
        content(&format!("<spreadsheet>{owl}{hidden}</spreadsheet>")),
        "owl"
    );
}

/// Its first sheet has these rows, and its second is hidden.
fn xlsx(rows: &str, shared: &str) -> Vec<u8> {
    let relationship = |id, kind, target| {
        format!(
            "<Relationship Id='{id}' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}' Target='{target}'/>"
        )
    };
    let sheet = |rows| format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let sheets = relationship("a", "worksheet", "worksheets/a.xml")
        + &relationship("b", "worksheet", "worksheets/b.xml");
    zipped(&[
        (
            "_rels/.rels",
            &format!(
                "<Relationships>{}</Relationships>",
                relationship("w", "officeDocument", "xl/workbook.xml")
            ),
        ),
        (
            "xl/workbook.xml",
            "<workbook><sheets><sheet name='A' r:id='a'/><sheet name='B' state='hidden' r:id='b'/></sheets></workbook>",
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &format!("<Relationships>{sheets}</Relationships>"),
        ),
        (
            "xl/styles.xml",
            "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>",
        ),
        (
            "xl/sharedStrings.xml",
            &format!("<sst><si><t xml:space='preserve'>{shared}</t></si></sst>"),
        ),
        ("xl/worksheets/a.xml", &sheet(rows)),
        (
            "xl/worksheets/b.xml",
            &sheet("<row><c t='str'><v>hidden</v></c></row>"),
        ),
    ])
}

#[test]
fn a_workbook_is_read_as_it_shows() {
    let cells = "<row><c t='str'><v>Word</v></c><c t='str'><v>Clue</v></c></row>
        <row><c t='s'><v>0</v></c><c s='1'><v>46326</v></c></row>
        <row><c><f>A1</f></c></row>";
    let list = read(xlsx(cells, "owl\nwren\n(noun)"), None);
    assert_eq!(rows(&list), "owl=2026-10-31|wren=2026-10-31");
    assert!(list.remarks[0].text.contains("formula"));
}

#[test]
fn a_shared_string_counts_in_every_cell_that_uses_it() {
    let blank = xlsx(
        &"<row><c t='s'><v>0</v></c></row>".repeat(5000),
        &" ".repeat(1 << 20),
    );
    assert!(parse(&blank, None).unwrap_err().contains("64 MiB"));

    let record = |kind: u16, data: &[u8]| {
        [
            &kind.to_le_bytes(),
            &(data.len() as u16).to_le_bytes(),
            data,
        ]
        .concat()
    };
    let start = [&[0; 8][..], &30_000_u16.to_le_bytes(), &[0], &[b'a'; 6000]].concat();
    let more = record(0x3C, &[&[0][..], &[b'a'; 8000]].concat()).repeat(3);
    let stream = [
        record(0xFC, &start),
        more,
        record(0xFD, &[0; 10]).repeat(65_000),
    ]
    .concat();
    let mut xls = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    xls.create_stream("Workbook")
        .unwrap()
        .write_all(&stream)
        .unwrap();
    assert!(
        parse(xls.into_inner().get_ref(), None)
            .unwrap_err()
            .contains("64 MiB")
    );
}

#[test]
fn an_anki_package_is_refused_with_how_to_export_it() {
    let refusal = parse(&zipped(&[("collection.anki2", "")]), None).unwrap_err();
    assert!(refusal.contains("Notes in Plain Text"));
}

#[test]
fn an_outline_level_makes_a_heading_only_of_what_is_not_numbered() {
    let paragraph = |number: &str, text: &str| {
        format!("<p><pPr>{number}<outlineLvl val='1'/></pPr>{{{text}}}</p>")
    };
    let number = "<numPr><numId val='2'/></numPr>";
    assert_eq!(
        docx(
            &[
                paragraph("", "Birds"),
                paragraph(number, "owl"),
                paragraph(number, "wren")
            ]
            .concat()
        ),
        "owl@Birds|wren@Birds"
    );
}

#[test]
fn hidden_rows_are_not_played() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook
        .add_worksheet()
        .write_column(0, 0, ["cod", "eel"])
        .unwrap();
    workbook
        .add_worksheet()
        .write_column(0, 0, ["owl", "wren", "hawk"])
        .unwrap()
        .set_row_hidden(1)
        .unwrap();
    let list = read(workbook.save_to_buffer().unwrap(), None);
    assert_eq!(rows(&list), "cod@Sheet1|eel@Sheet1|owl@Sheet2|hawk@Sheet2");
    assert_eq!(list.remarks[0].text, "Hidden rows were left out.");
    let row = |shown: &str, word: &str| {
        format!(
            "<table-row visibility='{shown}'><table-cell><p>{word}</p></table-cell></table-row>"
        )
    };
    let content = format!(
        "<spreadsheet><table>{}{}</table></spreadsheet>",
        row("filter", "wren"),
        row("visible", "owl")
    );
    assert_eq!(
        rows(&read(zipped(&[("content.xml", &content)]), None)),
        "owl"
    );
}
