name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        java: [17, 25]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run

  # The README's two commands, with nothing but a JDK: the oldest that is supported, and the newest.
  readme:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        java: [17, 27]
    env:
      # A test whose program is missing skips, as on a laptop.
      CI: "false"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      # In the system's own shell, so that Windows runs mvnw.cmd.
      - run: ./mvnw -B verify
      - shell: bash
        run: |
          ./mvnw -B spring-boot:run > service.log 2>&1 &
          curl --fail --retry 60 --retry-delay 2 --retry-all-errors --request POST localhost:8080/qbert/plan |
            grep '"length":36' || { cat service.log; exit 1; }
