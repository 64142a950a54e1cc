fn main() -> std::process::ExitCode {
    halfblock::main(halfblock::CATALOGUE)
}
