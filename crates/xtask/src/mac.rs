//! `cargo xtask check-mac`: reads the macOS Simulator library's code, on any system.
//!
//! On macOS crankstart defines the C library's memory functions as plain loops. The optimiser knows
//! such a loop, and may replace it with a call to the very function that it is in.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};

use crate::compile;

const MEMORY_FUNCTIONS: [&str; 6] = ["__bzero", "bcmp", "memcmp", "memcpy", "memmove", "memset"];

/// Compiles the library, and fails if a memory function can reach itself.
pub fn check() -> Result<()> {
    refuse_recursion(&compile::mac_assembly()?).context("the macOS Simulator library")?;
    println!("No memory function in the macOS Simulator library calls itself");
    Ok(())
}

fn refuse_recursion(assembly: &str) -> Result<()> {
    let calls = calls(assembly);
    for function in MEMORY_FUNCTIONS {
        let callees = calls.get(function).with_context(|| format!("it defines no {function}"))?;
        let (mut waiting, mut reached) = (callees.clone(), BTreeSet::new());
        while let Some(callee) = waiting.pop() {
            if reached.insert(callee) {
                waiting.extend(calls.get(callee).into_iter().flatten());
            }
        }
        ensure!(!reached.contains(function), "its {function} calls itself, and would never return");
    }
    Ok(())
}

/// Each function, and the symbols that its instructions branch to. In Apple's assembly a symbol
/// starts with an extra underscore, which a label within a function lacks.
fn calls(assembly: &str) -> BTreeMap<&str, Vec<&str>> {
    let mut calls = BTreeMap::<_, Vec<_>>::new();
    let mut function = "";
    for line in assembly.lines() {
        if let Some(name) = line.strip_prefix('_').and_then(|label| label.strip_suffix(':')) {
            function = name;
            calls.insert(function, Vec::new());
        } else if !line.trim_start().starts_with('.') {
            let operands = line.split_whitespace().filter_map(|word| word.strip_prefix('_'));
            calls.entry(function).or_default().extend(operands);
        }
    }
    calls
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks six functions that are sound, but for the code given to `memset`.
    fn check_with(memset: &str) -> Result<(), String> {
        let function = |name| {
            let code = if name == "memset" { memset } else { "b\t_elsewhere" };
            format!("\t.globl\t_{name}\n_{name}:\n\tcbz\tx2, LBB1\nLBB1:\n\t{code}\n")
        };
        refuse_recursion(&MEMORY_FUNCTIONS.map(function).concat()).map_err(|it| it.to_string())
    }

    #[test]
    fn a_memory_function_may_call_any_other_that_does_not_lead_back() {
        assert_eq!(check_with("b.ne\tLBB1\n\tb\t_memcpy\n\t.no_dead_strip\t_memset"), Ok(()));
        let fault = Err("its memset calls itself, and would never return".into());
        assert_eq!(check_with("b\t_memset"), fault);
        assert_eq!(check_with("bl\t_inner\n_inner:\n\tb\t_memset"), fault);
    }

    #[test]
    fn code_without_the_functions_proves_nothing() {
        assert_eq!(refuse_recursion("").unwrap_err().to_string(), "it defines no __bzero");
    }
}
