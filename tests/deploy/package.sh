#!/bin/bash
# The last commit, cloned, gives a .deb and an installed program that work once the clone is gone.
# shellcheck source=tests/deploy/common.sh
. "$(dirname "$0")/common.sh"
"$root/scripts/need" toolchain git curl dpkg-dev file

git clone --quiet "$root" clone
clone/scripts/build clone/build gridsolve -DBUILD_TESTING=OFF
cmake --install clone/build --prefix "$work/installed"
(cd clone/build && cpack -G DEB)
mv clone/build/*.deb package.deb
dpkg-deb --extract package.deb unpacked
mkdir committed
mv clone/openapi.yaml clone/web committed
rm -rf clone
root=$work/committed

depends=$(dpkg-deb --field package.deb Depends)
for library in libc6 libcjson1 libmicrohttpd12; do
    expect "the package depends on $library" "(^|, )$library" "$depends"
done

for prefix in installed unpacked/usr; do
    expect "$prefix holds the program and its licence alone" \
        '^bin/gridsolve share/doc/gridsolve/copyright$' \
        "$(find $prefix -type f -printf '%P\n' | sort | xargs)"
    serve server $prefix/bin/gridsolve --port 0
    expect_service $prefix "$url"
    stop "$pid"
done
