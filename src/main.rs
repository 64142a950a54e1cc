fn main() -> std::process::ExitCode {
    halfblock::host::main()
}
