//! Air and empty tubes, however they are written.

use super::spelt::{LEVEL, all_read_as, all_refused};

#[test]
fn an_empty_tube_is_kept_however_little_is_written_of_it() {
    all_read_as(
        "3 ABB/BAA/",
        &[
            "1,red,blue,blue\n2,blue,red,red\n3,,,",
            "\"1\",\"red\",\"blue\",\"blue\"\n\"2\",\"blue\",\"red\",\"red\"\n\"3\",\"\",\"\",\"\"",
            "0 red blue blue\n1 blue red red\n2 . . .\nthanks",
            "T1 | red | blue | blue\nT2 | blue | red | red\nT3 |",
            "A: red\tblue\tblue\nB: blue\tred\tred\nC: \t\t",
            "bottle 1 = red blue blue\nbottle 2 = blue red red\nbottle 3 =",
            "tube;layer1;layer2;layer3\nTube 1;red;blue;blue\nTube 2;blue;red;red\nTube 3;",
            "dg lb lb\nlb dg dg\n-",
        ],
    );
    all_read_as(
        "3 /ABB/BAA",
        &["1)\n2) red blue blue\n3) blue red red", "layer1,layer2,layer3\n,,\nR,B,B\nB,R,R"],
    );
    all_read_as("3 ABB/BAA///", &["RBB\nBRR\n000\n000\n000", "Saved 2024-01-05\nRBB\nBRR\n-\n-\n-"]);
}

#[test]
fn a_headed_column_of_dashes_is_an_empty_tube() {
    all_read_as("3 /ABB/BAA", &["T1 T2 T3\n- B R\n- B R\n- R B"]);
}

#[test]
fn a_word_at_the_open_end_of_tubes_is_air_or_is_refused() {
    all_read_as(
        "3 AB/BAA/B/",
        &[
            "red,blue,N/A\nblue,red,red\nblue,N/A,N/A\nN/A,N/A,N/A",
            "rojo;azul;vacío\nazul;rojo;rojo\nazul;vacío;vacío\nvacío;vacío;vacío",
        ],
    );
    all_read_as("3 AB/BAA/B", &["e blue red\nred red blue\ne e blue"]);
    all_read_as("3 AB/BAC/CBA/C/", &["⬜🟩🟥⬜⬜\n🟦🟥🟦⬜⬜\n🟥🟦🟩🟩⬜"]);
    all_refused(&[
        ("red,blue,leeg\nblue,red,red\nblue,leeg,leeg", "\"leeg\" lies only at the open end"),
        (
            "rood,geel,leeg\ngeel,rood,rood\ngeel,leeg,leeg\nleeg,leeg,leeg",
            "\"leeg\" lies only at the open end",
        ),
        ("🟥🟦⬜\n🟦🟥🟥\n🟦⬜⬜", "\"⬜\" lies only at the open end"),
        ("RBx\nBRR\nBxx", "\"x\" lies only at the open end"),
    ]);
    all_read_as(
        "3 ABC/BAA/BCC//",
        &["red blue tan\nblue red red\nblue tan tan", "red blue mauve\nblue red red\nblue mauve mauve\n-\n-"],
    );
}

#[test]
fn a_dash_before_a_tube_is_no_air() {
    all_read_as(
        LEVEL,
        &[
            "1 - tan, pink, pink\n2 - plum, tan, plum\n3 - pink, plum, tan",
            "1 - Y P P\n2 - O Y O\n3 - P O Y",
            "My level\n- Y P P\n- O Y O\n- P O Y",
        ],
    );
    all_refused(&[("- Y P P\nO Y O\n- P O Y", "whole tubes of 4")]);
}
