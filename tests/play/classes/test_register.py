import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
import xlsxwriter

from game.decks.model import RefusedError
from game.play.classes.register import Columns, read_register, read_register_file

REGISTERS = Path(__file__).parent / "registers"
EXPECTED = json.loads((REGISTERS / "expected.json").read_text("utf-8"))
NAMES = ["Ana Lee", "Ben Ode", "Zoë O’Neil"]


@pytest.mark.parametrize(
    "text",
    [
        "Ana Lee\nBen Ode\nZoë O’Neil",
        "Name\r\nAna Lee\r\n\r\n Ben Ode \r\nZoë O’Neil\r\n",
        "1. Ana Lee\n2) Ben Ode\n3\tZoë O’Neil",
        "• Ana Lee\n• Ben Ode\n• Zoë O’Neil\nTotal: 3",
        "Ana Lee, Ben Ode; Zoë O’Neil",
        "Lee, Ana\nOde, Ben\nO’Neil, Zoë",
        "Ana Lee <a@example.org>; Ben Ode <b@example.org>; Zoë O’Neil <z@example.org>",
        "Ana\tLee\ta@example.org\t2014-03-01\nBen\tOde\nZoë\tO’Neil\t\t2014-05-09",
        "17,Ana Lee,F,6A\n18,Ben Ode,M,6A\n19,Zoë O’Neil,F,6A",
        "Class 6A\n\nNo.\tSurname\tFirst name\tParent name\n1\tLee\tAna\tMo Lee\n2\tOde\tBen\n"
        "3\tO’Neil\tZoë\tPat O’Neil",
        'Student ID,Student name,E-mail\nS1,"Lee, Ana",a@example.org\nS2,"Ode, Ben",\n'
        'S3,"O’Neil, Zoë",',
        "Nr;Name;Vorname;Klasse\n1;Lee;Ana;6a\n2;Ode;Ben;6a\n3;O’Neil;Zoë;6a",
        "Apellidos,Nombre\nLee,Ana\nOde,Ben\nO’Neil,Zoë",
        "Nom de l’élève\nAna Lee\nBen Ode\nZoë O’Neil",
        "No\tNama Siswa\tL/P\n1\tAna Lee\tP\n2\tBen Ode\tL\n3\tZoë O’Neil\tP",
        "Pupil’s name (in full)\nAna Lee\nBen Ode\nZoë O’Neil",
        "Ana Lee, Ben Ode\nZoë O’Neil",
        "Ana Lee\tBen Ode\nZoë O’Neil\t",
        "Team 1: Ana Lee, Ben Ode\nZoë O’Neil",
        "Ana Lee\tMo Lee\nBen Ode\tAl Ode\nZoë O’Neil\tPat Kay",
        "Ana Lee\t12 High Street\nBen Ode\t3 Mill Lane\nZoë O’Neil\t9 The Green",
        "Ana Lee\nben.ode@example.org\nZoë O’Neil",
        '"Lee, Ana" <a@example.org>, "Ode, Ben" <b@example.org>, "O’Neil, Zoë" <z@example.org>',
        "To: Lee, Ana <a@example.org>; Ben Ode <b@example.org>;\nO’Neil, Zoë <z@example.org>;",
        "Lee, Ana; Ode, Ben; O’Neil, Zoë",
        "Lee, Ana\nBen Ode\nO’Neil, Zoë",
        "1. Lee, Ana\n2. Ode, Ben\n3. O’Neil, Zoë",
        "Mrs Kay’s class\n1. Ana Lee\n2. Ben Ode\n3. Zoë O’Neil\n3 pupils",
        "Year 6\nAna Lee\nBen Ode\nZoë O’Neil\nPage 1 of 1",
        "6A\nAna Lee\nBen Ode\nZoë O’Neil",
        'Name,Note\nAna\0 Lee,"a\tb"\nBen Ode,\nZoë O’Neil,',
        "No;NIS;Nama Peserta Didik\n1;33;Ana Lee\n2;34;Ben Ode\n3;35;Zoë O’Neil",
        "Ana Lee 20451\nBen Ode 20452\nZoë O’Neil 20453",
        "Boys\nAna Lee\nBen Ode\nGirls\nZoë O’Neil",
        "| No | Name |\n|---|---|\n| 1 | Ana Lee |\n| 2 | Ben Ode |\n| 3 | Zoë O’Neil |",
        "No,Name,,Born\n1,Ana,Lee,2014\n2,Ben,Ode,2014\n3,Zoë,O’Neil,2015",
        "No,Name,No,Name\n1,Ana Lee,2,Ben Ode\n3,Zoë O’Neil",
        "Name,Mrs Kay\nRoom,12\nNo,Name,Sex\n1,Ana Lee,F\n2,Ben Ode,M\n3,Zoë O’Neil,F",
        "Name,Student name\nMo Kay,Ana Lee\nAl Ray,Ben Ode\nPat Fox,Zoë O’Neil",
        "Student,Name\n101,Ana Lee\n102,Ben Ode\n103,Zoë O’Neil",
        "Preferred name,First name,Last name\n,Ana,Lee\nBenny,Ben,Ode\n,Zoë,O’Neil",
        "sourcedId,role,givenName,familyName,middleName\nu1,student,Ana,Lee,May\n"
        "u2,student,Ben,Ode,\nu3,student,Zoë,O’Neil,",
        "Eesnimi;Perenimi;Sünd\nAna;Lee;2014\nBen;Ode;2014\nZoë;O’Neil;2015",
        "Name (original name),Email,Minutes\nAna Lee,a@example.org,4\nBen Ode,b@example.org,40\n"
        "Ana Lee,a@example.org,30\nZoë O’Neil,z@example.org,40",
        "Surname,Forename,Mark\nLee,Ana,4\nOde,Ben,5\nSurname,Forename,Mark\nO’Neil,Zoë,\n"
        "Class average,,4.5",
        "S1001,alee14,Ana Lee,6A\nS1002,bode14,Ben Ode,6A\nS1003,zoneil15,Zoë O’Neil,6B",
        "ID,Stu Last Name,Stu First Name\n1,Lee,Ana\n2,Ode,Ben\n3,O’Neil,Zoë",
        "txtSurname,txtForename\nLee,Ana\nOde,Ben\nO’Neil,Zoë",
        "Preferred Last Name,Preferred First Name\nLee,Ana\nOde,Ben\nO’Neil,Zoë",
        "Timestamp,What is your name?\n1/2,Ana Lee\n1/2,Ben Ode\n1/3,Zoë O’Neil",
        'ID,Name\n1,"Lee,Ana"\n2,"Ode,Ben"\n3,"O’Neil,Zoë"',
        "Student Name   ID   Grade\nLee, Ana       101  6\nOde, Ben       102  6\n"
        "O’Neil, Zoë    103  6",
        "Name,Role\nPat Kay,Teacher\nAna Lee,Student\nBen Ode,Student\nZoë O’Neil,Student",
        "Ana Lee, F, 6A\nBen Ode, M, 6A\nZoë O’Neil, F, 6B",
        "Ana Lee\nBen Ode\nZoe\u0308 O’Neil",
    ],
)
def test_a_register_reads_the_same_however_it_was_copied(text):
    assert read_register(text).names == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "번호\t이름\n1\t김민준\n2\t이서연",
        "성,이름\n김,민준\n이,서연",
        "김\t민준\n이\t서연",
        "1\t김민준\t남\n2\t이서연\t여",
    ],
)
def test_a_family_name_stays_first_where_that_is_the_custom(text):
    assert read_register(text).names == ["김민준", "이서연"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ana, Ben, Cho\nDev, Eli\nFay", "Ana|Ben|Cho|Dev|Eli|Fay"),
        ("김민준\t이서연\n최수아\t정하준", "김민준|이서연|최수아|정하준"),
        ("García Paz, María José\nSanz Gil, Ana", "María José García Paz|Ana Sanz Gil"),
        ("Ana\tLee\nBen\tHo\nTom\tChild\nDi\tFox", "Ana Lee|Ben Ho|Tom Child|Di Fox"),
        ("Họ\tTên\nLê\tAn\nVũ\tMai", "An Lê|Mai Vũ"),
        ("King, Al, Jr.\nLee, Ana", "Al King, Jr.|Ana Lee"),
        ("Al King, Jr., Ana Lee", "Al King, Jr.|Ana Lee"),
        ("AJ Lee\nBen Ode\nDi Fox", "AJ Lee|Ben Ode|Di Fox"),
        ("Ana Lee\nBen Ode\nAna Lee 2\nMadonna", "Ana Lee|Ben Ode|Ana Lee 2|Madonna"),
        ("1. Ana\n2. Ben\n3. Cho\nDev", "Ana|Ben|Cho|Dev"),
        ("First,Last,ID\nAna,Lee,1\nSukarno,,2\nLi,Li,3\nDi,Fox,", "Ana Lee|Sukarno|Li Li|Di Fox"),
        ("Ana\nBen\nJimmy Page\nAna Grade", "Ana|Ben|Jimmy Page|Ana Grade"),
        ("P1\nP2\nP3", "P1|P2|P3"),
        ("Al\n=1+1\n{name}\n<b>\n@home\nمحمد علي\nJ", "Al|=1+1|{name}|<b>|@home|محمد علي|J"),
    ],
)
def test_nobody_is_left_out_or_joined_to_another(text, names):
    assert read_register(text).names == names.split("|")


def test_a_column_with_few_values_is_no_part_of_the_names():
    names = [f"Name{letter}" for letter in "abcdefghijkl"]
    text = "\n".join(f"{name}\t{('Girl', 'Boy')[n % 2]}" for n, name in enumerate(names))
    assert read_register(text).names == names


def test_files_give_the_same_names(tmp_path):
    rows = [["Register"], ["#", "Last name", "First name"]]
    rows += [[number, *name.split()[::-1]] for number, name in enumerate(NAMES, 1)]
    with xlsxwriter.Workbook(tmp_path / "6A.xlsx") as book:
        book.add_worksheet().write(0, 0, "Notes for the term")
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    text = "\r\n".join(";".join(map(str, row)) for row in rows)
    for encoding in ("cp1252", "utf-8-sig", "utf-16"):
        (tmp_path / f"{encoding}.csv").write_bytes(text.encode(encoding))
    files = [*tmp_path.glob("*.csv"), tmp_path / "6A.xlsx"]
    found = map(read_register_file, files)
    assert [(one.names, one.is_certain) for one in found] == [(NAMES, True)] * 4


@pytest.mark.parametrize(
    "data", [b"", b"\x89PNG\r\n\x1a\n" + bytes(range(32)) * 9, b"a\n" * 200_000], ids=len
)
def test_a_file_with_no_register_is_refused(tmp_path, data):
    (tmp_path / "file.csv").write_bytes(data)
    with pytest.raises(RefusedError):
        read_register_file(tmp_path / "file.csv")


@pytest.mark.parametrize(
    "text",
    [
        "Name,Symbol\nGold,Au\nIron,Fe",
        "hot,cold\nfirst,last\nbig,small",
        "Hund,dog\nKatze,cat\nHaus,house\nSchüler,pupil\nBuch,book",
    ],
)
def test_a_deck_is_not_taken_for_a_register(text):
    assert not read_register(text).is_certain


@pytest.mark.parametrize("file", EXPECTED)
def test_the_export_of_a_school_system(file):
    is_family_first = file == "east-asian-sheet.xlsx"
    register = read_register_file(REGISTERS / file)
    assert register.names == [
        last + first if is_family_first else f"{first} {last}".strip()
        for first, last in EXPECTED[file]
    ]
    assert register.is_likely


@pytest.mark.parametrize("seed", range(60))
def test_a_random_register_is_read_back(seed):
    random = Random(seed)
    people = {
        tuple(one) for file in ("moodle.csv", "sims.xlsx", "canvas.csv") for one in EXPECTED[file]
    }
    people = random.sample(sorted(people), random.randint(3, 18))
    naming = random.choice(
        [
            {"First name": "{first}", "Surname": "{last}"},
            {"Vorname": "{first}", "Name": "{last}"},
            {"Nombre": "{first}", "Apellidos": "{last}"},
            {"Student Name": "{last}, {first}"},
            {"Nama": "{first} {last}"},
        ]
    )
    others = {
        "ID": "S10{n}",
        "E-mail": "p{n}@example.org",
        "Class": "6A",
        "Tutor": "Mrs Kay",
        "Parent name": "Pat {last}",
        "Born": "2014-03-{n}",
        "Sex": "F",
    }
    columns = [*naming.items(), *random.sample(sorted(others.items()), random.randint(1, 7))]
    random.shuffle(columns)
    rows = [["Hill School"]] * random.randint(0, 1) + [[heading for heading, _cell in columns]]
    for n, (first, last) in enumerate(people, 1):
        rows.append([cell.format(first=first, last=last, n=n) for _heading, cell in columns])
    rows += [[f"Total: {len(people)}"]] * random.randint(0, 1)
    mark = random.choice(",;\t")
    text = "\n".join(mark.join(f'"{c}"' if mark in c else c for c in row) for row in rows)
    assert read_register(text).names == list(map(" ".join, people))


def test_a_row_that_is_unlike_the_others_is_told():
    register = read_register("Hill School\nAna Lee,101\nBen Ode,102\nZoë O’Neil,103")
    assert (register.names, register.doubts) == (NAMES, ["Not taken for pupils: Hill School"])


def test_other_columns_give_other_names():
    register = read_register("Lee,Ana,1\nOde,Ben,2\nO’Neil,Zoë,3")
    assert register.examples == {0: "Lee", 1: "Ana"}
    assert replace(register, columns=Columns((1,), (0,))).names == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "France,Paris\nSpain,Madrid\nItaly,Rome",
        "New York - Albany\nNew Mexico - Santa Fe",
        "Who wrote Emma?\nJane Austen\nWho wrote Kim?\nRudyard Kipling",
        "Marie Curie\tPhysics\nAda Lovelace\tComputing",
        "apple\npear\nplum",
        "Name,Symbol\nGold,Au\nIron,Fe",
    ],
)
def test_a_deck_is_not_offered_as_a_class(text):
    assert not read_register(text).is_likely


@pytest.mark.parametrize("line_end", ["\r\n", "\n"])
def test_an_address_book_gives_whole_names(tmp_path, line_end):
    contacts = [
        "N:Lee;Ana;;;\nFN:Ana Lee\nEMAIL;TYPE=INTERNET:a@example.org",
        "N:Ode;Ben;;;\nNOTE:No nuts",
        "FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Zo=C3=AB O=E2=80=\n=99Neil",
        "fn:King\\, Al\n ex",
    ]
    text = "".join(f"BEGIN:VCARD\nVERSION:3.0\n{one}\nEND:VCARD\n" for one in contacts)
    (tmp_path / "6A.vcf").write_bytes(text.replace("\n", line_end).encode())
    register = read_register_file(tmp_path / "6A.vcf")
    assert (register.names, register.is_likely) == ([*NAMES, "Alex King"], True)


@pytest.mark.parametrize("separator", [",", ", ", ";"])
def test_a_register_in_single_quotes(separator):
    text = "'First name'|'Last name'\n'Ana'|'Lee'\n'Ben'|'O'Neil'".replace("|", separator)
    assert read_register(text).names == ["Ana Lee", "Ben O'Neil"]
