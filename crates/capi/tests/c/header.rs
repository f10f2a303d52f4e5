//! Writes the crate's exports as C, and compares that with the header. Structs that
//! are `repr(C)` with the same fields in the same order have the same layout.

use std::collections::BTreeSet;
use std::fs;

use crate::PACKAGE;

/// With one space between tokens.
fn tidy(code: &str) -> String {
    let apart = |c: char| if "*(),;{}=".contains(c) { format!(" {c} ") } else { c.into() };
    code.chars().map(apart).collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn c_type(rust: &str) -> String {
    let rust = rust.trim();
    if let Some(target) = rust.strip_prefix("*const ") {
        return format!("const {}*", c_type(target));
    }
    match (rust.strip_prefix("*mut "), rust) {
        (Some(target), _) => format!("{}*", c_type(target)),
        (_, "" | "c_void") => "void".into(),
        (_, "c_char") => "char".into(),
        (_, "f32") => "float".into(),
        (_, "usize") => "size_t".into(),
        (_, "i32" | "i64") => format!("int{}_t", &rust[1..]),
        (_, "u8" | "u32" | "u64") => format!("uint{}_t", &rust[1..]),
        _ => rust.into(),
    }
}

/// Parameters or fields.
fn c_list(rust: &str) -> Vec<String> {
    let named = rust.split(',').filter_map(|item| item.split_once(':'));
    named.map(|(name, kind)| format!("{} {}", c_type(kind), name.replace("pub ", ""))).collect()
}

/// The text from each `start` to the next `end`.
fn between<'a>(text: &'a str, start: &'a str, end: char) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(move |rest| rest.split_once(end).unwrap().0)
}

fn exports() -> BTreeSet<String> {
    let files = fs::read_dir(format!("{PACKAGE}/src")).unwrap();
    let rust: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let mut items = Vec::new();
    for function in between(&rust, "#[unsafe(no_mangle)]", '{') {
        let (name, rest) =
            function.split_once("extern \"C\" fn").unwrap().1.split_once('(').unwrap();
        let (parameters, result) = rest.split_once(')').unwrap();
        let (parameters, result) = (c_list(parameters).join(","), result.replace("->", ""));
        let parameters = if parameters.is_empty() { "void" } else { &parameters };
        items.push(format!("{} {name}({parameters})", c_type(&result)));
    }
    for shared in between(&rust, "#[repr(C)]\npub struct ", '}') {
        let (name, fields) = shared.split_once('{').unwrap();
        items.push(format!("typedef struct {name} {{ {}; }} {name}", c_list(fields).join(";")));
    }
    for alias in between(&rust, "\npub type bg_", ';') {
        let (name, kind) = alias.split_once('=').unwrap();
        items.push(format!("typedef {} bg_{name}", c_type(kind)));
    }
    for constant in between(&rust, "\npub const BG_", ';') {
        let (name, value) = (constant.split_once(':').unwrap().0, constant.split_once('='));
        items.push(format!("BG_{name} = {}", value.unwrap().1));
    }
    let handles = ["bg_canvas", "bg_sheet", "bg_font"];
    items.extend(handles.map(|name| format!("typedef struct {name} {name}")));
    items.iter().map(|item| tidy(item)).collect()
}

fn declarations() -> BTreeSet<String> {
    let header = include_str!("../../include/blitgrid.h").replace("\\\n", "");
    let header = header.split("#ifdef __cplusplus").nth(1).unwrap().split_once("#endif").unwrap().1;
    let code: String = header.split("/*").map(|part| part.rsplit("*/").next().unwrap()).collect();
    let code: String = code.lines().filter(|line| !line.starts_with('#')).collect();
    let mut depth = 0;
    let statements = code.split(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ';' && depth == 0
    });
    let items = statements.flat_map(|statement| match statement.trim().strip_prefix("enum {") {
        Some(constants) => constants.trim_end_matches('}').split(',').collect(),
        None => vec![statement],
    });
    items.map(tidy).filter(|item| !item.is_empty()).collect()
}

#[test]
fn the_header_declares_what_the_crate_exports() {
    let (rust, c) = (exports(), declarations());
    assert!(c.len() > 80, "only {} declarations were found", c.len());
    let (only_rust, only_c): (Vec<_>, Vec<_>) =
        (rust.difference(&c).collect(), c.difference(&rust).collect());
    assert!(rust == c, "only in Rust: {only_rust:#?}\nonly in the header: {only_c:#?}");
}
