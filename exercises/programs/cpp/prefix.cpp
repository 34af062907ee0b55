#include <bits/stdc++.h>
using namespace std;
#define main gridsolve_unused_main
